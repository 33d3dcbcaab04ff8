import type { DraftNote } from "../game/draft-action.ts";
import type { Blocked } from "../game/move.ts";
import { say, sentences, type Text } from "../language/text.ts";
import type { Names } from "./names.ts";
import { moveText } from "./notation.ts";
import { explainBlocked } from "./refusals.ts";
import type { WhenOf } from "./when.ts";

// What came of a change to a draft, in the same words for every front end.

interface Naming {
  names: Names;
  whenOf?: WhenOf;
}

/** Why a move of a draft no longer works. */
export function explainCut(blocked: Blocked, { names, whenOf }: Naming): Text {
  return blocked.refusal.code === "too-many-turns"
    ? say("drafts.noRoom", { turns: blocked.refusal.turns, move: moveText(blocked.move) })
    : explainBlocked(blocked, names, whenOf);
}

function whatChanged({ refusal }: Blocked): "turns" | "board" {
  return refusal.code === "too-many-turns" ? "turns" : "board";
}

export function describeNote(note: DraftNote, naming: Naming): Text {
  switch (note.code) {
    case "trimmed":
      return sentences(
        say("drafts.trimmed", { changed: whatChanged(note.blocked) }),
        explainCut(note.blocked, naming),
        say(note.kept > 0 ? "drafts.keptMoves" : "drafts.costNothing"),
      );
    case "cut-short":
      return sentences(
        say("drafts.cutShort", { changed: whatChanged(note.blocked) }),
        explainCut(note.blocked, naming),
      );
    default:
      return say(`drafts.note.${note.code}`);
  }
}

/** `count` remixes went out, up to number `last`, and `queued` more had to wait. */
export function describePublished(last: number, count: number, queued: number): Text {
  return sentences(
    count > 1
      ? say("drafts.publishedMany", { first: last - count + 1, last })
      : say("drafts.published", { remix: last }),
    queued > 0 && say("drafts.queuedMore", { count: queued }),
  );
}
