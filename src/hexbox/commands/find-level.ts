import type { Context } from "../../commands/plumbing/command.ts";
import { typingLocales } from "../../commands/plumbing/language.ts";
import { matching } from "../../commands/plumbing/pages.ts";
import type { Choice } from "../../language/message.ts";
import { allOf, code, dotted, quote, say, sentences } from "../../language/text.ts";
import { UserError } from "../../language/user-error.ts";
import type { Locale } from "../../language/wording.ts";
import { visibleName } from "../../text/names.ts";
import { findByName, onlyMatch } from "../../typed/names.ts";
import { builtInLevels } from "../built-in-levels.ts";
import type { Level } from "../rules/level.ts";
import { compactLevel } from "../rules/limits.ts";
import { readLevel } from "../rules/read-level.ts";
import { uploadedLevels, uploadedSource } from "../store/levels.ts";
import { translatedLevel, translatedWords } from "../text/built-in-names.ts";
import { keyFor, shortName } from "../text/names.ts";
import { problemLines } from "../text/refusals.ts";

/** A level that a server can play. */
export interface ListedLevel {
  key: string;
  name: string;
  /** Absent for a built-in level. */
  authorId?: string;
  authorName?: string;
  isForDuels?: boolean;
}

/** The built-in levels, then the server's own. One of those keeps its key if a later release builds in the same. */
export function listLevels({ app, request }: Context): ListedLevel[] {
  const uploaded = uploadedLevels(app.db, request.guildId).map((one) => ({
    ...one,
    authorName: visibleName(one.authorName, one.authorId),
  }));
  const builtIn = builtInLevels()
    .filter(({ key }) => uploaded.every((one) => one.key !== key))
    .map(({ key, level, isForDuels }) => ({
      key,
      name: shortName(translatedWords(level.name, request.locale)),
      isForDuels,
    }));
  return [...builtIn, ...uploaded];
}

/** A person picks a name in their own language, and the battle may then be shown in the server's. */
function builtInNames(context: Context, key: string): string[] {
  const { name = "" } = builtInLevels().find((one) => one.key === key)?.level ?? {};
  return [name, ...typingLocales(context).map((locale) => translatedWords(name, locale))];
}

/** By its key or its name. */
export function findLevel(context: Context, typed: string): ListedLevel {
  const levels = listLevels(context);
  const matches = findByName(levels, typed, ({ key, name, authorId }) => [
    key,
    name,
    ...(authorId ? [] : builtInNames(context, key)),
  ]);
  const found =
    levels.find(({ key }) => key === typed) ??
    levels.find(({ key }) => key === keyFor(typed)) ??
    onlyMatch(matches, typed, ({ key }) => code(key));
  if (found) return found;
  const some = allOf(levels.map(({ key }) => code(key)));
  throw new UserError(say("hexbox-levels.unknown", { typed: quote(typed), levels: some }));
}

export function sourceOf({ app, request }: Context, { key, authorId }: ListedLevel): string {
  const source = authorId
    ? uploadedSource(app.db, request.guildId, key)
    : builtInLevels().find((one) => one.key === key)?.source;
  return source ?? "";
}

export function playableLevel(context: Context, listed: ListedLevel): Level {
  const checked = readLevel(sourceOf(context, listed));
  if (checked.ok) {
    const level = listed.authorId ? checked.level : translatedLevel(checked.level, context.request.locale);
    return { ...compactLevel(level), name: listed.name };
  }
  const problem = sentences(...problemLines(checked.problems, 1));
  throw new UserError(say("hexbox-levels.broken", { problem }));
}

/** Autocomplete shows no description, and a label may come back in place of its value. */
export function suggestLevels(levels: readonly ListedLevel[], typed: string, locale: Locale): Choice[] {
  const choices = levels.map(({ key, name, authorName, isForDuels }) => ({
    label: dotted(
      name,
      isForDuels && say("hexbox-levels.forDuels"),
      authorName && say("hexbox-levels.by", { author: authorName }),
    ),
    value: key,
  }));
  return matching(choices, typed, locale);
}

export const LEVEL_OPTION = {
  type: "string",
  description: say("hexbox-commands.level"),
  maxLength: 100,
  suggest: (context: Context, typed: string): Choice[] =>
    suggestLevels(listLevels(context), typed, context.request.locale),
} as const;
