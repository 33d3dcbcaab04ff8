import { drawTimelapse } from "../../delivery/pictures.ts";
import { UserError } from "../../language/user-error.ts";
import { remixEntry } from "../../season/history.ts";
import { escapeText } from "../../text/format.ts";
import { namedView, seasonOption } from "../access.ts";
import { accepted } from "../failures.ts";
import { defineCommand } from "../plumbing/command.ts";
import { spend } from "../plumbing/context.ts";

export const timelapse = defineCommand({
  name: "timelapse",
  description: "The season as an animation",
  options: {
    from: { type: "integer", description: "The first remix (default: 1)", min: 1 },
    to: { type: "integer", description: "The last remix (default: the latest)", min: 1 },
    season: seasonOption,
  },
  async run(context, { from = 1, to, season: name }) {
    const view = namedView(context, name);
    const { season, state } = view;
    const first = accepted(remixEntry(context.app, view, from));
    if (to !== undefined && to < from)
      throw new UserError(`\`to\` (${to}) comes before \`from\` (${from}). Swap them.`);
    const last = Math.min(to ?? state.remix, state.remix);
    const through = to === last ? accepted(remixEntry(context.app, view, last)).seq : view.seq;
    spend(context, "timelapse");
    const span = { season, after: first.parent, through, maxBytes: context.request.uploadLimit };
    const gif = await drawTimelapse(context.app, span, context.request.user.id);
    return { text: `🎞️ **${escapeText(season.name)}**, remixes #${from} to #${last}.`, files: [gif] };
  },
});
