import type { Move } from "../../game/entry.ts";
import type { Blocked } from "../../game/move.ts";
import { allOf, fromNow, say, sentences, type Text } from "../../language/text.ts";
import type { Names } from "../names.ts";
import { movesText } from "../notation.ts";
import { explainBlocked } from "../refusals.ts";
import { type Cast, mention } from "./cast.ts";
import { type Literal, wordLiteral } from "./literal.ts";

/** For one player, whose remix is awaited. */
export type QueueNotice = { player: string } & (
  | { code: "queue.ready" | "queue.dropped" }
  | { code: "queue.away"; rank: number; size: number; lost: number; endsAt: number | null }
  | { code: "queue.shortened"; cause: "boost" | "rules"; turns: number; leftOut: readonly Move[] }
);

export function wordQueue(notice: QueueNotice, cast: Cast): Text {
  const who = mention(notice.player, cast);
  switch (notice.code) {
    case "queue.ready":
      return say("notices.queue.ready", { who });
    case "queue.away": {
      const { rank, size, lost, endsAt } = notice;
      return sentences(
        say("notices.queue.away", { who, place: say("common.ordinal", { rank }), size, lost }),
        endsAt !== null && say("gathering.ends", { when: fromNow(endsAt) }),
      );
    }
    case "queue.dropped":
      return say("notices.queue.dropped", { who });
    case "queue.shortened": {
      const { cause, turns, leftOut } = notice;
      return say("notices.queue.shortened", { who, cause, turns, moves: movesText(leftOut) });
    }
  }
}

/** Why a queued remix never went out, or what a moderator's undo took. */
export type DroppedQueue =
  | { code: "out" }
  | { code: "undone"; remixes: readonly number[]; unqueued: boolean }
  | { code: "blocked"; blocked: Blocked }
  | Literal;

export function remixNumbers(remixes: readonly number[]): Text {
  return allOf(remixes.map((remix) => say("posts.undo.number", { remix })));
}

export function explainDropped(dropped: DroppedQueue, names: Names): Text {
  const because = (why: Text): Text => say("status.dropped", { why });
  switch (dropped.code) {
    case "undone": {
      const { remixes, unqueued } = dropped;
      return sentences(
        remixes.length > 0 &&
          say("notices.queue.undone", { remixes: remixNumbers(remixes), count: remixes.length }),
        unqueued && say("notices.queue.unqueued", { alsoCancelled: remixes.length > 0 }),
      );
    }
    case "out":
      return because(say("notices.queue.out"));
    case "blocked":
      return because(explainBlocked(dropped.blocked, names));
    case "literal":
      return because(wordLiteral(dropped, { names, moderator: names }));
  }
}
