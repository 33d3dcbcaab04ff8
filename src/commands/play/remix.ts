import { MAX_LINE_LENGTH } from "../../game/record/limits.ts";
import { readPlayerEntry } from "../../game/record/read-moves.ts";
import { UserError } from "../../language/user-error.ts";
import { publishDraft, publishMoves } from "../../season/drafts.ts";
import { isBlocked } from "../../season/refusal.ts";
import { explainBlocked } from "../../text/refusals.ts";
import { typedMoves } from "../../typed/words.ts";
import { accepted, wellFormed } from "../failures.ts";
import { defineCommand } from "../plumbing/command.ts";
import { change } from "../plumbing/context.ts";
import { showChange } from "./drafting.ts";
import { ownDraft } from "./own-draft.ts";

export const remix = defineCommand({
  name: "remix",
  description: "Publish your draft, or the moves you type here",
  options: {
    moves: {
      type: "string",
      description: "Such as: claim G3; attack H3. Or: pass",
      maxLength: MAX_LINE_LENGTH,
    },
  },
  run(context, { moves }) {
    const entry =
      moves === undefined
        ? undefined
        : wellFormed(readPlayerEntry(context.request.user.id, typedMoves(moves)));
    if (entry && entry.type !== "remix")
      throw new UserError(`That has a command of its own: \`/${entry.type}\`.`);
    const result = change(context, (tx) => {
      const open = ownDraft(context);
      if (!entry && open.saved.moves.length === 0) {
        throw new UserError(
          "Your draft is empty. Add moves with `/play`, type them as in `/remix claim G3; claim H3`, or `/remix pass`.",
        );
      }
      const { id, name } = context.request.user;
      const outcome = entry ? publishMoves(tx, open, entry.moves, name) : publishDraft(tx, open, name);
      if (isBlocked(outcome))
        throw new UserError(`Nothing was published. ${explainBlocked(outcome, open.view.names)}`);
      return accepted(outcome, open.view, id);
    });
    return showChange(context, result, "preview");
  },
});
