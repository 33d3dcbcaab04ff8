import type { Settings } from "../../game/settings.ts";
import type { State } from "../../game/state.ts";
import { BLOCK_SIDE, BOUGHT_ONLY, MAX_DEFENSE, POWERUPS } from "../../game/vocabulary.ts";
import { capitalize, count, either } from "../../text/format.ts";
import type { Attachment } from "../../text/message.ts";
import type { Scene } from "../scene.ts";
import { frozenDiagram, lockUntil, powerupSection } from "./powerups.ts";
import { type Section, sectionsCard } from "./sections.ts";

export const RULE_TOPICS = ["basics", "defense", "powerups", "stealing", "freeze", "pace"] as const;
export type RuleTopic = (typeof RULE_TOPICS)[number];

const TOPICS: Record<RuleTopic, { heading: string; sections(state: State): Section[] }> = {
  basics: { heading: "How to play", sections: basics },
  defense: { heading: "Defense", sections: defense },
  powerups: { heading: "Powerups", sections: (state) => POWERUPS.map((kind) => powerupSection(state, kind)) },
  stealing: { heading: "Powerups on taken tiles", sections: stealing },
  freeze: { heading: "Frozen land", sections: freeze },
  pace: { heading: "When you may remix", sections: ({ settings }) => pace(settings) },
};

export function rulesCard(scene: Scene, topic: RuleTopic): Promise<Attachment> {
  const { heading, sections } = TOPICS[topic];
  return sectionsCard(scene, { name: `rules-${topic}`, heading, sections: sections(scene.state) });
}

function basics({ settings }: State): Section[] {
  const cap = settings.maxGain > 0 ? `, up to ${settings.maxGain} a move` : "";
  return [
    {
      figure: { rows: ["y y y y y y", "y y y:boom y:freeze y y", "y y y:drill y:block y y", "y y y y y y"] },
      heading: "Join on a block",
      text: `You start with ${BLOCK_SIDE ** 2} tiles and 4 powerups. Each remix gives you ${count(settings.turns, "turn")}, one for each move.`,
    },
    {
      figure: { rows: ["y y y . . .", "y y y .! . .", "y y . . . ."] },
      heading: "Claim",
      text: "Take a free tile that touches your land by a side.",
    },
    {
      figure: { rows: ["y y y r r r", "y y y r! r r", "y y . . r r"] },
      heading: "Attack",
      text: "Take a rival's tile that touches your land. If it has defense, it loses 1 instead.",
    },
    {
      figure: { rows: ["y y y . . r", "y y r! r! . r", "y y y . . r"] },
      heading: "Islands",
      text: "Two undefended tiles cut off from their owner's land fall to one move.",
    },
    {
      figure: { caption: "+1" },
      heading: "The largest land wins",
      text: `Each tile you take earns a point${cap}. Points buy defense and powerups, and break ties.`,
    },
  ];
}

export function towerSection(state: State): Section {
  return {
    figure: { rows: ["y1 y2 y3 y4 y5", "y y y y y"] },
    heading: "Build towers",
    tags: [{ text: "1 pt" }, ...lockUntil(state, state.settings["unlock.defense"])],
    text: `Defending one of your tiles takes a turn and adds a storey to its tower, up to ${MAX_DEFENSE}.`,
  };
}

function defense(state: State): Section[] {
  return [
    towerSection(state),
    {
      figure: { rows: ["y y r r r", "y y2! r r r", "y y . r r"] },
      heading: "Hold the line",
      text: "Each hit removes one storey and earns no points. Only a tile with no tower can be taken.",
    },
    powerupSection(state, "block"),
    powerupSection(state, "drill"),
  ];
}

function stealing(): Section[] {
  return [
    {
      figure: { rows: ["y y y r r r", "y y y y! r:boom r", "y y . r r r"] },
      heading: "It moves",
      text: "Take a rival's tile, and its powerup moves to their nearest tile that has none.",
    },
    {
      figure: { rows: ["y y y . . .", "y y y y:boom! r:drill .", "y y . . . ."] },
      heading: "Or you steal it",
      text: "If they have no room for it, or the tile was free, it is yours.",
    },
    {
      figure: { rows: ["y y y . . .", "y y y .:charge! . .", "y y . . . ."] },
      heading: "Or it is lost",
      text: `You can't steal past your limit for its kind, and never a ${either(BOUGHT_ONLY)}.`,
    },
  ];
}

function freeze(state: State): Section[] {
  const remixes = state.settings["freeze.remixes"];
  return [
    {
      figure: frozenDiagram(state, ["y y y y y r", "y y y y y r", "y y y y y r", "y y y . . r"]),
      heading: "The cover",
      text: "Frozen land lies under cyan with white lines. Its label gives the last remix of the freeze.",
    },
    powerupSection(state, "freeze"),
    {
      figure: { caption: `+${remixes}` },
      heading: "Thawing",
      text: `You finish the remix in which you froze. You thaw when the season is ${count(remixes, "remix")} further on, joins included.`,
    },
  ];
}

function duration(minutes: number): { caption: string; words: string } {
  if (minutes % 60 !== 0) return { caption: `${minutes}m`, words: count(minutes, "minute") };
  return { caption: `${minutes / 60}h`, words: count(minutes / 60, "hour") };
}

function pace(settings: Settings): Section[] {
  const { turns, cooldown, bank, stall, endAt } = settings;
  const sections: Section[] = [];
  const add = (caption: string, heading: string, text: string): void => {
    sections.push({ figure: { caption }, heading, text });
  };
  add(
    String(turns),
    turns === 1 ? "Turn a remix" : "Turns a remix",
    "Each move takes a turn. Turns you don't use are lost.",
  );
  if (cooldown > 0) {
    const { caption, words } = duration(cooldown);
    const saving = bank > 1 ? `, and can save up to ${bank}` : "";
    add(caption, "Earning remixes", `You earn a remix every ${words}${saving}.`);
  } else {
    add("∞", "No cooldown", "There is no timer between your remixes.");
  }
  if (settings.alternate)
    add("A·B", "Take turns", "After your remix, someone else has to go before you go again.");
  if (stall > 0) {
    const waits = settings.alternate ? "a freeze or for others" : "a freeze";
    add(
      `${stall}h`,
      "Never stuck",
      `After ${count(stall, "hour")} with no remix, nobody waits for ${waits}.`,
    );
  }
  if (settings["boost.hours"] > 0 && settings["boost.turns"] > turns) {
    const day = capitalize(settings["boost.day"]);
    const start = `${day} ${String(settings["boost.hour"]).padStart(2, "0")}:00 (${settings.timezone})`;
    const span = count(settings["boost.hours"], "hour");
    add(
      day,
      "Weekly boost",
      `Everyone has ${settings["boost.turns"]} turns a remix for ${span} from ${start}.`,
    );
  }
  if (endAt > 0) add(`#${endAt}`, "The end", `The season ends with remix #${endAt}.`);
  return sections;
}
