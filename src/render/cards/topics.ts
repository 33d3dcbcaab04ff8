import { hasBoost } from "../../game/boost.ts";
import { POWERUP_RULES, POWERUPS } from "../../game/powerups/index.ts";
import { firstCalmRound, isQuickGame, powerupsIn } from "../../game/quick.ts";
import type { Settings } from "../../game/settings.ts";
import type { State } from "../../game/state.ts";
import { BLOCK_SIDE } from "../../game/vocabulary.ts";
import { oneOf, say, type Text } from "../../language/text.ts";
import { aPowerup, powerupFacts, reloadingKinds } from "../../text/powerups.ts";
import type { Scene } from "../scene.ts";
import { frozenDiagram, powerupSection, spanUntil, towerSection } from "./powerups.ts";
import type { Content, Section } from "./sections.ts";

export const RULE_TOPICS = ["basics", "defense", "powerups", "stealing", "freeze", "pace"] as const;
export type RuleTopic = (typeof RULE_TOPICS)[number];

const TOPICS: Record<RuleTopic, (scene: Scene) => Section[]> = {
  basics,
  defense,
  powerups: (scene) => powerupsIn(scene.state).map((kind) => powerupSection(scene, kind)),
  stealing,
  freeze,
  pace,
};

/** Those that are worth offering. */
export function topicsIn(state: State): RuleTopic[] {
  return RULE_TOPICS.filter((topic) => topic !== "freeze" || powerupsIn(state).includes(topic));
}

export function topicContent(scene: Scene, topic: RuleTopic): Content {
  return { heading: say(`rules.topic.${topic}`), sections: TOPICS[topic](scene) };
}

function rounds({ rounds, turns }: Settings): Section {
  return {
    figure: { caption: String(rounds) },
    heading: say("rules.rounds.heading", { rounds }),
    text: say("rules.rounds.text", { turns }),
  };
}

function joining({ turns }: Settings): Section {
  return {
    figure: { rows: ["y y y y y y", "y y y:boom y:freeze y y", "y y y:drill y:block y y", "y y y y y y"] },
    heading: say("rules.join.heading"),
    text: say("rules.join.text", { tiles: BLOCK_SIDE ** 2, turns }),
  };
}

function basics({ state }: Scene): Section[] {
  const { settings } = state;
  return [
    isQuickGame(state) ? rounds(settings) : joining(settings),
    {
      figure: { rows: ["y y y . . .", "y y y .! . .", "y y . . . ."] },
      heading: say("rules.claim.heading"),
      text: say("rules.claim.text"),
    },
    {
      figure: { rows: ["y y y r r r", "y y y r! r r", "y y . . r r"] },
      heading: say("rules.attack.heading"),
      text: say("rules.attack.text"),
    },
    {
      figure: { rows: ["y y y . . r", "y y r! r! . r", "y y y . . r"] },
      heading: say("rules.islands.heading"),
      text: say("rules.islands.text"),
    },
    ...mercy(settings.mercy),
    ...truces(settings["truce.hours"]),
    {
      figure: { caption: "+1" },
      heading: say("rules.winning.heading"),
      text: say("rules.winning.text", { most: settings.maxGain }),
    },
  ];
}

function mercy(tiles: number): Section[] {
  if (tiles === 0) return [];
  const rows = ["y y y r r .", "y y y r r .", "y y y r r ."];
  return [
    {
      figure: { rows, you: { size: tiles + 1 }, rival: { size: tiles }, settings: { mercy: tiles } },
      heading: say("rules.mercy.heading"),
      text: say("rules.mercy.text", { tiles }),
    },
  ];
}

function truces(hours: number): Section[] {
  if (hours === 0) return [];
  const rows = ["y y y r r r", "y y y r r r", "y y r r r r"];
  const [you, rival] = ["r", "y"].map((partner) => ({ truce: { partner, until: 1 } }));
  return [
    {
      figure: { rows, you, rival, now: 0 },
      heading: say("truce.rules.heading"),
      text: say("truce.rules.text", { hours }),
    },
  ];
}

function defense(scene: Scene): Section[] {
  return [
    towerSection(scene),
    {
      figure: { rows: ["y y r r r", "y y2! r r r", "y y . r r"] },
      heading: say("rules.holding.heading"),
      text: say("rules.holding.text"),
    },
    powerupSection(scene, "block"),
    powerupSection(scene, "drill"),
  ];
}

function stealing(): Section[] {
  const boughtOnly = POWERUPS.filter((kind) => POWERUP_RULES[kind].boughtOnly);
  return [
    {
      figure: { rows: ["y y y r r r", "y y y y! r:boom r", "y y . r r r"] },
      heading: say("rules.powerupMoves.heading"),
      text: say("rules.powerupMoves.text"),
    },
    {
      figure: { rows: ["y y y . . .", "y y y y:boom! r:drill .", "y y . . . ."] },
      heading: say("rules.powerupStolen.heading"),
      text: say("rules.powerupStolen.text"),
    },
    {
      figure: { rows: ["y y y . . .", "y y y .:charge! . .", "y y . . . ."] },
      heading: say("rules.powerupLost.heading"),
      text: say("rules.powerupLost.text", { kinds: oneOf(boughtOnly.map((kind) => aPowerup(kind))) }),
    },
  ];
}

function freeze(scene: Scene): Section[] {
  if (!powerupsIn(scene.state).includes("freeze")) {
    const facts = powerupFacts("freeze");
    return [{ figure: { caption: "0" }, heading: facts.Powerup, text: say("refusals.leftOut", facts) }];
  }
  const { "freeze.remixes": remixes, "freeze.hours": hours } = scene.state.settings;
  return [
    {
      figure: frozenDiagram(scene, ["y y y y y r", "y y y y y r", "y y y y y r", "y y y . . r"]),
      heading: say("rules.cover.heading"),
      text: say("rules.cover.text"),
    },
    powerupSection(scene, "freeze"),
    {
      figure: { caption: hours > 0 ? say("rules.caption.hours", { hours }) : `+${remixes}` },
      heading: say("rules.thawing.heading"),
      text: hours > 0 ? say("rules.thawing.timed", { hours }) : say("rules.thawing.counted", { remixes }),
    },
  ];
}

function earning({ cooldown: minutes, bank }: Settings): [caption: Text, heading: Text, text: Text] {
  if (minutes === 0) return ["∞", say("rules.noCooldown.heading"), say("rules.noCooldown.text")];
  const heading = say("rules.earning.heading");
  const hours = minutes / 60;
  return Number.isInteger(hours)
    ? [say("rules.caption.hours", { hours }), heading, say("rules.earning.hours", { hours, bank })]
    : [say("rules.caption.minutes", { minutes }), heading, say("rules.earning.minutes", { minutes, bank })];
}

function lastRounds(settings: Settings): Section {
  const round = firstCalmRound(settings);
  return {
    figure: { caption: `${round}+` },
    heading: say("calm.rules.heading"),
    text: say("rules.rounds.calm", { round }),
  };
}

function pace(scene: Scene): Section[] {
  const { settings } = scene.state;
  if (isQuickGame(scene.state)) return [rounds(settings), lastRounds(settings)];
  const { turns, alternate, stall, reload, endAt } = settings;
  const sections: Section[] = [];
  const add = (caption: Text, heading: Text, text: Text): void => {
    sections.push({ figure: { caption }, heading, text });
  };
  add(String(turns), say("rules.turns.heading", { turns }), say("rules.turns.text"));
  add(...earning(settings));
  if (alternate)
    add(say("rules.caption.alternate"), say("rules.alternate.heading"), say("rules.alternate.text"));
  const countedFreeze = settings["freeze.hours"] === 0;
  if (stall > 0 && (countedFreeze || alternate)) {
    const wait = countedFreeze ? (alternate ? "both" : "freeze") : "others";
    add(
      say("rules.caption.hours", { hours: stall }),
      say("rules.stall.heading"),
      say(`rules.stall.${wait}`, { hours: stall }),
    );
  }
  if (reload > 0) {
    const text = say("rules.reload.text", { kinds: reloadingKinds(), hours: reload });
    add(say("rules.caption.hours", { hours: reload }), say("rules.reload.heading"), text);
  }
  if (hasBoost(settings)) {
    const day = say(`rules.boost.day.${settings["boost.day"]}`);
    const text = say("rules.boost.text", {
      turns: settings["boost.turns"],
      hours: settings["boost.hours"],
      day,
      hour: String(settings["boost.hour"]).padStart(2, "0"),
      zone: settings.timezone,
    });
    add(day, say("rules.boost.heading"), text);
  }
  if (settings["calm.hours"] > 0) {
    const hours = settings["calm.hours"];
    add(say("rules.caption.hours", { hours }), say("calm.rules.heading"), say("calm.rules.text", { hours }));
  }
  if (endAt > 0) {
    const span = spanUntil(scene, endAt);
    const text = span
      ? say("rules.end.paced", { remix: endAt, span })
      : say("rules.end.text", { remix: endAt });
    add(say("rules.caption.remix", { remix: endAt }), say("rules.end.heading"), text);
  }
  return sections;
}
