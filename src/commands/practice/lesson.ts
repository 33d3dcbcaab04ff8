import { type Lesson, nextLesson } from "../../computer/lessons.ts";
import type { Move } from "../../game/entry.ts";
import { writeMove, writeTarget } from "../../game/record/write.ts";
import type { Button } from "../../language/message.ts";
import { dotted, say, type Text } from "../../language/text.ts";
import type { OpenDraft } from "../../season/drafts.ts";
import { isSolo } from "../../season/quick/solo.ts";
import { previewGain } from "../../text/moves.ts";
import { powerupFacts } from "../../text/powerups.ts";
import { aimControl } from "../play/controls.ts";
import { ticketOf } from "../play/own-draft.ts";

export function lessonOf({ view, draft }: OpenDraft): Lesson | undefined {
  return isSolo(view.season) ? nextLesson(view.state, draft) : undefined;
}

function labelOf({ draft, view }: OpenDraft, move: Move): Text {
  if (move.verb === "use")
    return dotted(say("lessons.move.use", powerupFacts(move.kind)), previewGain(draft, move, view.names));
  const tile = writeTarget(move);
  return move.verb === "defend"
    ? say("lessons.move.defend", { tile })
    : say("play.step.take", { verb: move.verb, tile });
}

/** Does what a lesson asks, in one tap. */
export function lessonButton(open: OpenDraft, move: Move): Button {
  const id = aimControl.id(...ticketOf(open), writeMove(move).replaceAll(" ", "."), 0);
  return { id, label: labelOf(open, move), style: "success" };
}
