import { COMPUTER_LEVELS } from "../../computer/levels/index.ts";
import { allOf, say, sentences, spaced } from "../../language/text.ts";
import { addComputers } from "../../season/computers.ts";
import { rankComputers } from "../../season/roster.ts";
import { choiceName } from "../../text/choices.ts";
import { moderatedRunningView } from "../access.ts";
import { accepted } from "../failures.ts";
import { defineCommand } from "../plumbing/command.ts";
import { change } from "../plumbing/context.ts";
import { SEASON } from "./moderator.ts";

export const bots = defineCommand({
  group: SEASON,
  name: "bots",
  description: say("roster.bots.command"),
  options: {
    count: {
      type: "integer",
      description: say("roster.bots.option.count"),
      required: true,
      min: 0,
      max: 48,
    },
    level: { type: "string", description: say("roster.bots.option.level"), choices: COMPUTER_LEVELS },
    ranked: {
      type: "boolean",
      description: say("roster.bots.option.ranked"),
    },
  },
  run: (context, { count: wanted, level = "normal", ranked }) =>
    change(context, (tx) => {
      const { user } = context.request;
      const view = rankComputers(tx, moderatedRunningView(context), ranked, user);
      const podium = view.season.computersRanked ? say("roster.bots.ranked") : say("roster.bots.unranked");
      if (wanted === 0) return { text: spaced("✅", podium) };
      const added = accepted(addComputers(tx, view, { count: wanted, level }, user));
      return {
        text: sentences(
          say("roster.bots.seated", { count: added.length, level: choiceName(level), names: allOf(added) }),
          added.length < wanted && say("roster.bots.noRoom"),
          say("roster.bots.pace"),
          podium,
        ),
      };
    }),
});
