import { type Event, eventsOf } from "../game/event.ts";
import type { PlayerId } from "../game/vocabulary.ts";
import { say, semicolons, sentences, type Text } from "../language/text.ts";
import { describeLosses, describeRemix } from "./events.ts";
import type { Names } from "./names.ts";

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

/** All that the rival did, and then what that cost. */
export function describeReply({ player, events, lost }: Reply, names: Names): Text {
  return sentences(
    say("replies.line", { player: names(player), moves: semicolons(...describeRemix(events, names)) }),
    lost && say("replies.youLost", { lost }),
  );
}

export function describeCost({ player, lost }: Reply, names: Names): Text {
  const facts = { player: names(player) };
  return lost ? say("replies.took", { ...facts, lost }) : say("replies.tookNothing", facts);
}
