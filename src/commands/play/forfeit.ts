import * as z from "zod";
import { say } from "../../language/text.ts";
import { leaveSeason } from "../../season/joining.ts";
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
  description: say("play.forfeit.description"),
  run(context) {
    const view = runningView(context);
    const text = say(view.season.kind === "season" ? "play.forfeit.ask" : "game.forfeit.ask", {
      title: view.title,
      tiles: ownDraft(context, view).player.size,
    });
    return askToConfirm(text, forfeitControl.id(...stampOf(context, view)));
  },
});

export const forfeitHandler = handle(forfeitControl, (context, stamp) =>
  change(context, (tx) => {
    const view = stampedView(context, stamp);
    accepted(leaveSeason(tx, view, context.request.user), view, context.request.user.id);
    return { text: say(view.season.kind === "season" ? "play.forfeit.done" : "game.forfeit.done") };
  }),
);
