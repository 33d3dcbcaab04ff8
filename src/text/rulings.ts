import { cellName, sameCell } from "../game/cell.ts";
import type { Event } from "../game/event.ts";
import { allOf, say, type Text } from "../language/text.ts";
import type { Names } from "./names.ts";
import { powerupFacts } from "./powerups.ts";
import { stateRule } from "./stated.ts";

const MAX_NAMED_BLOCKS = 4;

/** What an entry other than a remix did: a sentence about `moderator`, or without one a line for a list. */
export function describeModeration([event]: readonly Event[], names: Names, moderator?: Text): Text {
  const credit = { isCredited: moderator !== undefined, moderator: moderator ?? "" };
  switch (event?.type) {
    case "ruled":
      return say("rulings.ruled", { ...credit, rule: stateRule(event) });
    case "scored": {
      const facts = { ...credit, player: names(event.player), change: Math.abs(event.change) };
      return say(event.change < 0 ? "rulings.lowered" : "rulings.raised", facts);
    }
    case "assigned": {
      const { from, to, owner, defense } = event;
      const tiles = sameCell(from, to) ? cellName(from) : `${cellName(from)}..${cellName(to)}`;
      return owner
        ? say("rulings.gave", { ...credit, tiles, player: names(owner), defense })
        : say("rulings.freed", { ...credit, tiles });
    }
    case "placed": {
      const facts = { ...credit, tile: cellName(event.cell) };
      return event.kind
        ? say("rulings.placed", { ...facts, ...powerupFacts(event.kind) })
        : say("rulings.cleared", facts);
    }
    case "opened": {
      const count = event.blocks.length;
      if (count === 0) return say("rulings.openedNone", credit);
      return count > MAX_NAMED_BLOCKS
        ? say("rulings.openedMany", { ...credit, count })
        : say("rulings.opened", { ...credit, count, blocks: allOf(event.blocks.map(String)) });
    }
    case "grew":
      return say("rulings.grew", { ...credit, growth: event.growth });
    case "left":
      return say(event.kicked ? "rulings.kicked" : "rulings.letForfeit", {
        ...credit,
        player: names(event.player),
      });
    case "truce":
      return say("truce.ruling", { ...credit, player: names(event.player), partner: names(event.partner) });
    default:
      return say("rulings.ended", credit);
  }
}
