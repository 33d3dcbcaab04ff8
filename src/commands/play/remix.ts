import { MAX_LINE_LENGTH } from "../../game/record/limits.ts";
import { readPlayerEntry } from "../../game/record/read-moves.ts";
import { say, sentences } from "../../language/text.ts";
import { UserError } from "../../language/user-error.ts";
import { changeDraft, publishMoves } from "../../season/drafts.ts";
import { isBlocked } from "../../season/refusal.ts";
import { explainBlocked } from "../../text/refusals.ts";
import { typedMoves } from "../../typed/words.ts";
import { accepted, wellFormed } from "../failures.ts";
import { defineCommand } from "../plumbing/command.ts";
import { change } from "../plumbing/context.ts";
import { typingLocales } from "../plumbing/language.ts";
import { showChange } from "./drafting.ts";
import { ownDraft } from "./own-draft.ts";

export const remix = defineCommand({
  name: "remix",
  description: say("play.remix.description"),
  options: {
    moves: {
      type: "string",
      description: say("play.remix.option.moves"),
      maxLength: MAX_LINE_LENGTH,
    },
  },
  run(context, { moves }) {
    const entry =
      moves === undefined
        ? undefined
        : wellFormed(readPlayerEntry(context.request.user.id, typedMoves(moves, typingLocales(context))));
    if (entry && entry.type !== "remix")
      throw new UserError(say("play.remix.ownCommand", { command: entry.type }));
    const result = change(context, (tx) => {
      const open = ownDraft(context);
      const { id, name } = context.request.user;
      const outcome = entry
        ? publishMoves(tx, open, entry.moves, name)
        : changeDraft(tx, open, { type: "publish" }, name);
      if ("refusal" in outcome && outcome.refusal.code === "empty-draft")
        throw new UserError(say("play.remix.empty"));
      if (isBlocked(outcome))
        throw new UserError(sentences(say("play.remix.refused"), explainBlocked(outcome, open.view.names)));
      return accepted(outcome, open.view, id);
    });
    return showChange(context, result, "preview");
  },
});
