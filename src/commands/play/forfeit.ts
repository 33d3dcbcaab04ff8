import * as z from "zod";
import { leaveSeason } from "../../season/joining.ts";
import { count, escapeText } from "../../text/format.ts";
import { runningView, STAMP, type Stamp, stampedView, stampOf } from "../access.ts";
import { askToConfirm } from "../confirm.ts";
import { accepted } from "../failures.ts";
import { defineCommand } from "../plumbing/command.ts";
import { change } from "../plumbing/context.ts";
import { defineControl, handle } from "../plumbing/control.ts";
import { ownDraft } from "./own-draft.ts";

const forfeitControl = defineControl<Stamp>("forfeit", z.tuple(STAMP));

export const forfeit = defineCommand({
  name: "forfeit",
  description: "Leave the season for good",
  run(context) {
    const view = runningView(context);
    const land = count(ownDraft(context, view).player.size, "tile");
    const text = `Leave **${escapeText(view.title)}**? That frees your ${land}, and you can't join this season again.`;
    return askToConfirm(text, forfeitControl.id(...stampOf(context, view)));
  },
});

export const forfeitHandler = handle(forfeitControl, (context, stamp) =>
  change(context, (tx) => {
    const view = stampedView(context, stamp);
    accepted(leaveSeason(tx, view, context.request.user), view, context.request.user.id);
    return { text: "You have left the season. Thanks for playing!" };
  }),
);
