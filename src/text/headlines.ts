import { sealedBlocks } from "../game/board.ts";
import type { Cell } from "../game/cell.ts";
import { type Event, eventsOf } from "../game/event.ts";
import type { State } from "../game/state.ts";
import type { NewsNotice } from "./notices/news.ts";
import type { TruceNotice } from "./notices/truce.ts";
import { powerupHeadlines } from "./powerups.ts";
import type { Story } from "./stories.ts";

export type HeadlineKind =
  "out" | "theft" | "strike" | "unlock" | "growth" | "truce" | "notice" | Story["kind"];

/** How a headline is filed, to compare later news with it. */
export interface Filing {
  kind: HeadlineKind;
  subject?: string;
  /** How big it is, among news of its kind. */
  weight?: number;
}

export interface NewsItem extends Filing {
  headline: NewsNotice | TruceNotice;
  /** Where it happened, if that is worth a picture. */
  cells?: Cell[];
}

/** More players than this, out at once, share a headline. */
const MAX_OUT_HEADLINES = 2;

/** The headlines that one entry's events make by themselves. */
export function eventHeadlines(events: readonly Event[], after: State): NewsItem[] {
  const out = eventsOf(events, "eliminated");
  return events.flatMap((event, index): NewsItem | [] => {
    if (event.type === "eliminated" && out.length > MAX_OUT_HEADLINES) {
      const players = out.map(({ player }) => player);
      return event === out[0] ? { kind: "out", headline: { code: "news.manyOut", players } } : [];
    }
    // The board's channel tells of whoever leaves or is removed.
    if (event.type === "eliminated")
      return { kind: "out", headline: { code: "news.out", player: event.player, by: event.by ?? null } };
    if (event.type === "moved" && event.move.verb === "use") {
      const [{ player }, powerup] = [event, event.move.kind];
      const cells = tilesHit(events.slice(index + 1));
      const tiles = cells.length;
      if (powerupHeadlines(powerup, player, tiles).length === 0) return [];
      return {
        kind: "strike",
        headline: { code: "news.strike", player, powerup, tiles },
        weight: tiles,
        cells,
      };
    }
    if (event.type === "stolen" && event.from) {
      const { player: thief, from: victim, kind: powerup } = event;
      return { kind: "theft", headline: { code: "news.theft", thief, victim, powerup } };
    }
    if (event.type === "truce")
      return {
        kind: "truce",
        headline: { code: "truce.signed", player: event.player, partner: event.partner },
      };
    if (event.type === "grew") {
      const blocks = sealedBlocks(after.board).length;
      return { kind: "growth", headline: { code: "news.grew", growth: event.growth, blocks } };
    }
    if (event.type === "opened" && event.blocks.length > 0)
      return { kind: "growth", headline: { code: "news.opened", blocks: event.blocks.length } };
    return [];
  });
}

/** By the move that these events follow. */
function tilesHit(following: readonly Event[]): Cell[] {
  const nextMove = following.findIndex(({ type }) => type === "moved");
  const effects = nextMove < 0 ? following : following.slice(0, nextMove);
  return effects.flatMap((event) => (event.type === "taken" || event.type === "damaged" ? event.cell : []));
}
