import { distinct } from "../game/cell.ts";
import { type Event, eventsOf } from "../game/event.ts";
import type { PlayerId } from "../game/vocabulary.ts";
import { allOf, say, sentences, type Text } from "../language/text.ts";
import { describeLosses } from "./events.ts";
import type { Names } from "./names.ts";
import { powerupFacts } from "./powerups.ts";

/** A rival's remix, as it is told to one player. */
export interface Reply {
  player: PlayerId;
  events: readonly Event[];
  /** What it cost them, if anything. */
  lost: Text | undefined;
}

/** Undefined for an entry that is no remix, for a join, and for the reader's own remix. */
export function replyTo(reader: PlayerId, events: readonly Event[]): Reply | undefined {
  const [published] = eventsOf(events, "published");
  if (!published || published.join || published.player === reader) return undefined;
  return { player: published.player, events, lost: describeLosses(events).get(reader)?.lost };
}

/** A remix in a few words, since the map shows where: "used a boom and took 6 tiles". */
export function sumUpRemix(events: readonly Event[]): Text {
  const powerups = (type: "spent" | "bought"): Text[] =>
    eventsOf(events, type).map(({ kind }) => say(`replies.deed.${type}`, powerupFacts(kind)));
  const tiles = (type: "taken" | "damaged" | "fortified"): Text[] => {
    const count = distinct(eventsOf(events, type).map(({ cell }) => cell)).length;
    return count > 0 ? [say(`replies.deed.${type}`, { count })] : [];
  };
  const deeds = [
    powerups("spent"),
    tiles("taken"),
    tiles("damaged"),
    tiles("fortified"),
    powerups("bought"),
  ].flat();
  return deeds.length > 0 ? allOf(deeds) : say("replies.deed.none");
}

export function describeReply({ player, events, lost }: Reply, names: Names): Text {
  return sentences(
    say("replies.line", { player: names(player), deeds: sumUpRemix(events) }),
    lost && say("replies.youLost", { lost }),
  );
}

/** All that some replies took from their reader, in one sentence. */
export function describeCost(replies: readonly Reply[], reader: PlayerId, names: Names): Text {
  const loss = describeLosses(replies.flatMap(({ events }) => events)).get(reader);
  const takers = new Set(replies.filter(({ lost }) => lost).map(({ player }) => names(player)));
  return loss
    ? say("replies.lostTo", { lost: loss.lost, players: allOf([...takers]) })
    : say("replies.nothingLost");
}
