import type { Powerup } from "../game/powerups/index.ts";
import { allOf, bold, say, sentences, spaced, type Text } from "../language/text.ts";
import type { Names } from "./names.ts";
import { type PowerupFacts, powerupFacts } from "./powerups.ts";
import { roughSpan } from "./when.ts";

/** Who was on the other side of a player's gains or losses, and what did it, where one stands out. */
export interface Cause {
  /** One who accounts for most of them, or else how many there were. */
  rival: string | number;
  powerup?: Powerup;
}

/** The facts of one of a digest's stories. `subject` is whom it is mostly about, and `at` a tile's name. */
export type Story = { subject: string } & (
  | { kind: "collapse"; size: number; peak: number; loss: number; cause: Cause }
  | { kind: "stand"; size: number; peak: number; at: string; cause: Cause }
  | { kind: "comeback"; size: number; low: number; gain: number; rank: number; cause: Cause }
  | { kind: "climb"; gain: number; from: number; rank: number; cause: Cause }
  | { kind: "return"; size: number }
  | { kind: "feud"; rival: string; score: [number, number]; season: [number, number]; at: string }
  | { kind: "raid"; victim: string; tiles: number; back: number; season: number; left: number; at: string }
  | { kind: "first-blood"; victim: string; at: string }
  | {
      kind: "leader";
      size: number;
      gain: number;
      cause: Cause;
      former: { id: string; size: number; rank: number };
    }
  | { kind: "race"; rivals: readonly string[]; sizes: readonly number[]; daysLeft?: number }
  | { kind: "runaway"; margin: number; before: number; chaser: string }
  | { kind: "alliance"; partner: string; leader: string; both: boolean }
  | { kind: "peace-over"; partner: string; tiles: number }
  | { kind: "arrivals"; ids: readonly string[]; room: number }
);

/** What a sentence chooses from to say how tiles were lost, or won. */
type CauseFacts = Record<"lostTo" | "wonBy" | "kind" | "rival", string> &
  Omit<PowerupFacts, "kind"> & { sides: number };

const NO_POWERUP = { kind: "", powerup: "", Powerup: "", aPowerup: "", APowerup: "" };

function causeFacts({ rival, powerup }: Cause, names: Names): CauseFacts {
  const single = typeof rival === "string";
  const crowd = !single && rival > 1 ? "many" : "none";
  return {
    lostTo: single ? (powerup ? "powerup" : "rival") : crowd,
    wonBy: powerup ? "powerup" : single ? "rival" : "none",
    rival: single ? names(rival) : "",
    sides: single ? 1 : rival,
    ...(powerup ? powerupFacts(powerup) : NO_POWERUP),
  };
}

const TWO_WAYS = [1, 2] as const;
const THREE_WAYS = [1, 2, 3] as const;

/** Ways to tell a story; the news takes them in turn. */
export function tellStory(story: Story, names: Names): Text[] {
  const who = names(story.subject);
  const strong = (id: string): Text => bold(names(id));
  switch (story.kind) {
    case "collapse": {
      const { size, peak, loss } = story;
      const [before, percent] = [size + loss, Math.round(100 * (1 - size / peak))];
      const facts = { who, size, peak, loss, before, percent, ...causeFacts(story.cause, names) };
      if (size === 0) return [say("stories.wipeout", facts)];
      return peak < 1.15 * before
        ? TWO_WAYS.map((way) => say(`stories.blackDay.${way}`, facts))
        : THREE_WAYS.map((way) => say(`stories.collapse.${way}`, facts));
    }
    case "stand": {
      const { size, peak, at } = story;
      const { rival } = story.cause;
      const threat =
        typeof rival === "string"
          ? say("stories.stand.rival", { rival: names(rival) })
          : say("stories.stand.rivals", { count: rival });
      return TWO_WAYS.map((way) => sentences(say(`stories.stand.${way}`, { who, size, peak, at }), threat));
    }
    case "comeback": {
      const { size, low, gain, rank } = story;
      const facts = { who, size, low, gain, rank, ...causeFacts(story.cause, names) };
      return THREE_WAYS.map((way) => say(`stories.comeback.${way}`, facts));
    }
    case "climb": {
      const { gain, from, rank } = story;
      const facts = { who, gain, from, rank, places: from - rank, ...causeFacts(story.cause, names) };
      return THREE_WAYS.map((way) => say(`stories.climb.${way}`, facts));
    }
    case "return":
      return TWO_WAYS.map((way) => say(`stories.return.${way}`, { who }));
    case "feud": {
      const [won, lost] = story.score;
      const [today, total] = [won + lost, story.season[0] + story.season[1]];
      const facts = { who, rival: names(story.rival), at: story.at, won, lost, today, level: won === lost };
      const history = total > 1.5 * today && say("stories.feud.season", { total });
      return THREE_WAYS.map((way) => sentences(say(`stories.feud.${way}`, facts), history));
    }
    case "raid": {
      const { at, tiles, back, left, season: total } = story;
      const facts = { who, victim: names(story.victim), at, tiles, back, left };
      const history = total > 1.5 * tiles && say("stories.raid.season", { total });
      return TWO_WAYS.map((way) => sentences(say(`stories.raid.${way}`, facts), history));
    }
    case "first-blood":
      return [say("stories.firstBlood", { who, at: story.at, victim: names(story.victim) })];
    case "leader": {
      const { former, size, gain } = story;
      const facts = {
        ...{ who, size, gain, surged: gain > 2, ...causeFacts(story.cause, names) },
        former: names(former.id),
        formerOut: former.size === 0,
        formerRank: former.rank,
        formerSize: former.size,
      };
      return THREE_WAYS.map((way) => say(`stories.leader.${way}`, facts));
    }
    case "race": {
      const { sizes, daysLeft } = story;
      const facts = {
        field: allOf([story.subject, ...story.rivals].map(strong)),
        gap: (sizes[0] ?? 0) - (sizes.at(-1) ?? 0),
        sizes: sizes.join("–"),
        ending: daysLeft === undefined ? "never" : daysLeft < 1 ? "today" : "later",
        days: daysLeft ?? 0,
      };
      return TWO_WAYS.map((way) => say(`stories.race.${way}`, facts));
    }
    case "runaway": {
      const facts = { who, margin: story.margin, before: story.before, chaser: names(story.chaser) };
      return TWO_WAYS.map((way) => say(`stories.runaway.${way}`, facts));
    }
    case "alliance": {
      const { partner, leader, both } = story;
      return [say("truce.story.alliance", { who, partner: names(partner), leader: names(leader), both })];
    }
    case "peace-over":
      return [say("truce.story.peaceOver", { who, partner: names(story.partner), tiles: story.tiles })];
    case "arrivals": {
      const { ids, room } = story;
      const joined =
        ids.length > 3
          ? say("stories.arrivals.counted", { count: ids.length })
          : say("stories.arrivals.named", { players: allOf(ids.map(strong)) });
      return [sentences(joined, room > 0 && say("stories.arrivals.room", { room }))];
    }
  }
}

/** One of the season's honours. `players` holds the winner, and then whom it concerns. */
export type Award = { players: [string, ...string[]] } & (
  | { kind: "comeback"; low: number; size: number }
  | { kind: "hold"; at: string; span: number }
  | { kind: "feud"; score: [number, number] }
  | { kind: "blow"; tiles: number; remix: number }
);

export const AWARD_ICONS: Record<Award["kind"], string> = {
  comeback: "🔥",
  hold: "🏰",
  feud: "⚔️",
  blow: "💥",
};

export function awardTitle(kind: Award["kind"]): Text {
  return say(`stories.award.${kind}.title`);
}

export function awardLine(award: Award, names: Names): Text {
  return spaced(AWARD_ICONS[award.kind], describeAward(award, names));
}

function describeAward(award: Award, names: Names): Text {
  const [who = "", other = ""] = award.players.map(names);
  const title = awardTitle(award.kind);
  switch (award.kind) {
    case "comeback":
      return say("stories.award.comeback", { title, who, low: award.low, size: award.size });
    case "hold": {
      const facts = { title, who, other, at: award.at, span: roughSpan(award.span) };
      return say(other ? "stories.award.took" : "stories.award.claimed", facts);
    }
    case "feud": {
      const [won, lost] = award.score;
      return say("stories.award.feud", { title, who, other, won, lost, total: won + lost });
    }
    case "blow":
      return say("stories.award.blow", { title, who, tiles: award.tiles, remix: award.remix });
  }
}
