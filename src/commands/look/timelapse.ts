import { drawTimelapse } from "../../delivery/pictures.ts";
import { say } from "../../language/text.ts";
import { UserError } from "../../language/user-error.ts";
import { remixEntry } from "../../season/history.ts";
import { namedView, seasonOption } from "../access.ts";
import { accepted } from "../failures.ts";
import { defineCommand } from "../plumbing/command.ts";
import { spend } from "../plumbing/context.ts";

export const timelapse = defineCommand({
  name: "timelapse",
  description: say("timelapse.command"),
  options: {
    from: { type: "integer", description: say("timelapse.option.from"), min: 1 },
    to: { type: "integer", description: say("timelapse.option.to"), min: 1 },
    season: seasonOption,
  },
  async run(context, { from = 1, to, season: name }) {
    const view = namedView(context, name);
    const { season, state } = view;
    const first = accepted(remixEntry(context.app, view, from));
    if (to !== undefined && to < from) throw new UserError(say("timelapse.backwards", { to, from }));
    const last = Math.min(to ?? state.remix, state.remix);
    const through = to === last ? accepted(remixEntry(context.app, view, last)).seq : view.seq;
    spend(context, "timelapse");
    const { locale, uploadLimit, user } = context.request;
    const span = { season, locale, after: first.parent, through, maxBytes: uploadLimit };
    const gif = await drawTimelapse(context.app, span, user.id);
    return { text: say("timelapse.caption", { title: season.name, from, last }), files: [gif] };
  },
});
