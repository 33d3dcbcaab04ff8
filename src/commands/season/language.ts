import { languageName } from "../../language/locales.ts";
import { say } from "../../language/text.ts";
import { setServerLocale } from "../../season/language.ts";
import { checkModerator, latestView } from "../access.ts";
import { defineCommand } from "../plumbing/command.ts";
import { change } from "../plumbing/context.ts";
import { LANGUAGE_OPTION } from "../plumbing/language.ts";
import { SEASON } from "./moderator.ts";

export const languageCommand = defineCommand({
  group: SEASON,
  name: "language",
  description: say("language.command"),
  options: { language: { ...LANGUAGE_OPTION, description: say("language.option.server"), required: true } },
  run: (context, { language }) =>
    change(context, (tx) => {
      checkModerator(context, latestView(context)?.season);
      setServerLocale(tx, context.request.guildId, language);
      return { text: say("language.set", { language: languageName(language) }) };
    }),
});
