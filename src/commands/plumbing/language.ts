import { catalogLocales } from "../../language/catalog.ts";
import { languageName } from "../../language/locales.ts";
import type { Locale } from "../../language/wording.ts";
import { serverLocale } from "../../runtime/servers.ts";
import { preferencesOf } from "../../store/members.ts";
import type { Locales } from "../../typed/vocabulary.ts";
import { seasonLocale } from "../access.ts";
import type { Context, OptionSpec } from "./command.ts";

// Which language an answer is in.

export const LANGUAGE_OPTION = {
  type: "string",
  choices: catalogLocales(),
  choiceName: languageName,
} as const satisfies Partial<OptionSpec>;

/** Of what only this person sees. */
function ownLocale({ app, request }: Context): Locale {
  return preferencesOf(app.db, request.guildId, request.user.id).locale ?? request.clientLocale;
}

/** Of a season or a game that this person starts. */
export function startingLocale(context: Context): Locale {
  return serverLocale(context.app.db, context.request.guildId) ?? ownLocale(context);
}

/** Of what the whole channel sees. Once a server has a language, all its seasons have that one. */
export function sharedLocale(context: Context): Locale {
  return seasonLocale(context) ?? startingLocale(context);
}

export function typingLocales(context: Context): Locales {
  return [...new Set([ownLocale(context), context.request.clientLocale, sharedLocale(context)])];
}

/** The same request, to be answered to its own person or to the whole channel. */
export function addressedTo(audience: "private" | "public", context: Context): Context {
  const locale = audience === "public" ? sharedLocale(context) : ownLocale(context);
  return { app: context.app, request: { ...context.request, locale } };
}
