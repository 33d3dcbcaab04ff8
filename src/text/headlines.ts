import { sealedBlocks } from "../game/board.ts";
import { type Event, eventsOf } from "../game/event.ts";
import type { Feature } from "../game/refusal.ts";
import type { Standing, State } from "../game/state.ts";
import { count, list } from "./format.ts";
import type { Names } from "./names.ts";
import { featureName } from "./refusals.ts";

export type HeadlineKind = "leader" | "out" | "theft" | "strike" | "unlock" | "growth" | "notice";

export interface Headline {
  kind: HeadlineKind;
  /** Ways to say it; the news takes them in turn. */
  wordings: string[];
  subject?: string;
}

/** More players than this, out at once, share a headline. */
const MAX_OUT_HEADLINES = 2;

export function leaderHeadline({ id, size }: Standing, runnerUp: Standing, names: Names): Headline {
  const [leader, chaser, tiles] = [`**${names(id)}**`, names(runnerUp.id), count(size, "tile")];
  const wordings = [
    `👑 ${leader} takes the lead with ${tiles}.`,
    `👑 New leader: ${leader}, ${count(size - runnerUp.size, "tile")} ahead of ${chaser}.`,
    `👑 The crown passes to ${leader}, who leads with ${tiles}.`,
  ];
  return { kind: "leader", subject: id, wordings };
}

export function unlockHeadline(features: readonly Feature[]): Headline {
  const what = `**${list(features.map(featureName), 10)}**`;
  const wordings = [
    `🔓 Unlocked: ${what}.`,
    `🔓 Just unlocked for everyone: ${what}.`,
    `🔓 Now unlocked: ${what}. Plan accordingly.`,
  ];
  return { kind: "unlock", wordings };
}

/** The headlines that one entry's events make by themselves. */
export function eventHeadlines(events: readonly Event[], after: State, names: Names): Headline[] {
  const bold = (id: string): string => `**${names(id)}**`;
  const out = eventsOf(events, "eliminated").map(({ player }) => bold(player));
  return events.flatMap((event, index): Headline[] => {
    if (event.type === "eliminated" && out.length > MAX_OUT_HEADLINES) {
      const wordings = [`💀 Out in one blow: ${list(out)}.`];
      return event === events.find(({ type }) => type === "eliminated") ? [{ kind: "out", wordings }] : [];
    }
    if (event.type === "moved" && event.move.verb === "use" && /bolt|nuke/.test(event.move.kind)) {
      return [strikeHeadline(bold(event.player), event.move.kind, events.slice(index + 1))];
    }
    if (event.type === "stolen" && event.from) {
      const [thief, victim] = [bold(event.player), names(event.from)];
      const wordings = [
        `🦝 ${thief} steals a ${event.kind} from ${victim}.`,
        `🦝 Theft! ${victim} had nowhere to hide a ${event.kind}, and ${thief} has it now.`,
        `🦝 ${victim}'s ${event.kind} is stolen by ${thief}.`,
      ];
      return [{ kind: "theft", wordings }];
    }
    if (event.type === "eliminated" || event.type === "left") {
      const loser = bold(event.player);
      const by = event.type === "eliminated" && event.by ? names(event.by) : undefined;
      const wordings = by
        ? [
            `💀 ${loser} is out: ${by} took the last tile.`,
            `💀 ${by} knocks ${loser} out of the season.`,
            `💀 The end of the road for ${loser}, put out by ${by}.`,
          ]
        : [`🏳️ ${loser} is out of the season.`, `🏳️ One fewer on the board: ${loser} is out.`];
      return [{ kind: "out", wordings }];
    }
    if (event.type === "grew") {
      const room = count(sealedBlocks(after.board).length, "block");
      const wordings = [
        `🗺️ The board grows by a ${event.growth}: ${room} to join.`,
        `🗺️ New land! The board has grown, with ${room} open to newcomers.`,
      ];
      return [{ kind: "growth", wordings }];
    }
    if (event.type === "opened" && event.blocks.length > 0) {
      return [
        {
          kind: "growth",
          wordings: [`🗺️ Land rush: ${count(event.blocks.length, "block")} opened, powerups and all.`],
        },
      ];
    }
    return [];
  });
}

function strikeHeadline(player: string, kind: string, following: readonly Event[]): Headline {
  const nextMove = following.findIndex(({ type }) => type === "moved");
  const effects = nextMove < 0 ? following : following.slice(0, nextMove);
  const hit = count(effects.filter(({ type }) => type === "taken" || type === "damaged").length, "tile");
  const wordings =
    kind === "bolt"
      ? [
          `⚡ ${player}'s bolt tears through ${hit}.`,
          `⚡ A bolt from ${player} strikes ${hit}.`,
          `⚡ ${player} lets a bolt fly: ${hit} hit.`,
        ]
      : [
          `☢️ ${player} drops a nuke on ${hit}.`,
          `☢️ ${player}'s nuke flattens ${hit}.`,
          `☢️ Take cover: a nuke from ${player} hits ${hit}.`,
        ];
  return { kind: "strike", wordings };
}
