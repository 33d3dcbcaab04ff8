import type { Context } from "../../commands/plumbing/command.ts";
import { matching } from "../../commands/plumbing/pages.ts";
import type { Choice } from "../../language/message.ts";
import { quote } from "../../language/text.ts";
import { UserError } from "../../language/user-error.ts";
import { escapeText, list } from "../../text/format.ts";
import { visibleName } from "../../text/names.ts";
import { findByName, onlyMatch } from "../../typed/names.ts";
import { builtInLevels } from "../built-in-levels.ts";
import type { Level } from "../rules/level.ts";
import { compactLevel } from "../rules/limits.ts";
import { readLevel } from "../rules/read-level.ts";
import { uploadedLevels, uploadedSource } from "../store/levels.ts";
import { keyFor, levelName } from "../text/names.ts";
import { problemsText } from "../text/refusals.ts";

/** A level that a server can play. */
export interface ListedLevel {
  key: string;
  name: string;
  /** Absent for a built-in level. */
  authorId?: string;
  authorName?: string;
}

/** The built-in levels, then the server's own. */
export function listLevels({ app, request }: Context): ListedLevel[] {
  const builtIn = builtInLevels().map(({ key, level }) => ({ key, name: levelName(level) }));
  const uploaded = uploadedLevels(app.db, request.guildId).map((one) => ({
    ...one,
    authorName: visibleName(one.authorName, one.authorId),
  }));
  return [...builtIn, ...uploaded];
}

/** By its key or its name. */
export function findLevel(context: Context, typed: string): ListedLevel {
  const levels = listLevels(context);
  const matches = findByName(levels, typed, ({ key, name }) => [key, name]);
  const found =
    levels.find(({ key }) => key === typed) ??
    levels.find(({ key }) => key === keyFor(typed)) ??
    onlyMatch(matches, typed, ({ key }) => `\`${key}\``);
  if (found) return found;
  const some = list(levels.map(({ key }) => `\`${key}\``));
  throw new UserError(`There is no level ${quote(typed)} here. There are ${some}.`);
}

export function sourceOf({ app, request }: Context, { key, authorId }: ListedLevel): string {
  const source = authorId
    ? uploadedSource(app.db, request.guildId, key)
    : builtInLevels().find((one) => one.key === key)?.source;
  return source ?? "";
}

export function openLevel(context: Context, listed: ListedLevel): Level {
  const checked = readLevel(sourceOf(context, listed));
  if (checked.ok) return { ...compactLevel(checked.level), name: listed.name };
  const problem = escapeText(problemsText(checked.problems, 1));
  throw new UserError(`That level no longer loads. ${problem} Download it, mend it and upload it again.`);
}

/** Autocomplete shows no description, and a label may come back in place of its value. */
export function suggestLevels(levels: readonly ListedLevel[], typed: string): Choice[] {
  const choices = levels.map(({ key, name, authorName }) => ({
    label: authorName ? `${name} · by ${authorName}` : name,
    value: key,
  }));
  return matching(choices, typed);
}

export const LEVEL_OPTION = {
  type: "string",
  description: "A built-in level, or one of this server's",
  maxLength: 100,
  suggest: (context: Context, typed: string): Choice[] => suggestLevels(listLevels(context), typed),
} as const;
