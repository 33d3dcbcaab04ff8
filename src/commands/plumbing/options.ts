import { plain } from "../../language/markup.ts";
import type { Choice } from "../../language/message.ts";
import { oneLine } from "../../language/strings.ts";
import { oneOf, quote, say, type Text } from "../../language/text.ts";
import { UserError } from "../../language/user-error.ts";
import { findByName, onlyMatch } from "../../typed/names.ts";
import { typedNumber } from "../../typed/words.ts";
import type { Command, Context, OptionSpec, Options, OptionValue } from "./command.ts";

/** A suggestion's label is something that the option would take, then this and a remark. */
const REMARK = / ·(?: |$)/;

/** What a label says before its remarks. Other text stays as it is. */
export function beforeRemark(text: string): string {
  const [first = "", ...remarks] = oneLine(text).split(REMARK);
  return remarks.length > 0 ? first.replace(/…$/, "") : text;
}

function choicesFor(context: Context, spec: OptionSpec, typed: string, others: Options): Choice<string>[] {
  try {
    const choices = spec.suggest?.(context, typed, others) ?? [];
    return choices.map(({ label, value }) => ({ label: plain(label, context.request.locale), value }));
  } catch (error) {
    // The handler gives the same refusal, in its proper place.
    if (error instanceof UserError) return [];
    throw error;
  }
}

/** A remark goes out of date as others play, so a label that is no longer on offer is read without it. */
function valueOfLabel(context: Context, spec: OptionSpec, text: string, others: Options): string {
  const start = beforeRemark(text);
  if (start === text) return text;
  const choices = choicesFor(context, spec, start, others);
  const shown = oneLine(text);
  if (choices.some(({ value }) => value === shown)) return shown;
  const withoutLast = (label: string): string => oneLine(label).split(REMARK).slice(0, -1).join();
  const same = choices.filter(({ label }) => oneLine(label) === shown);
  const alike = choices.filter(({ label }) => withoutLast(label) === withoutLast(shown));
  const chosen = onlyMatch(same, text, ({ value }) => value) ?? alike[0];
  return chosen?.value ?? start;
}

/** Discord sends a suggestion's label in place of its value when the command is edited, pasted or sent again. */
export function withoutLabels(context: Context, command: Command, given: Options): Options {
  const options = { ...given };
  for (const [name, spec] of Object.entries(command.options ?? {})) {
    const value = given[name];
    if (spec.suggest && typeof value === "string")
      options[name] = valueOfLabel(context, spec, value, options);
  }
  return options;
}

/** Discord checks these too, but a terminal and an outdated command list don't. */
function checked(name: string, spec: OptionSpec, given: OptionValue | undefined): OptionValue | undefined {
  const { type, required, choices, min, max, maxLength, description } = spec;
  const refuse = (text: Text): never => {
    throw new UserError(text);
  };
  if (given === undefined && required) refuse(say("plumbing.option.needed", { name, description }));
  const value =
    type === "integer" && typeof given === "string"
      ? (typedNumber(given) ?? refuse(say("plumbing.option.notNumber", { name, given: quote(given) })))
      : given;
  if (typeof value === "string" && choices)
    return (
      findByName(choices, value, (choice) => choice)[0] ??
      refuse(say("plumbing.option.notChoice", { name, choices: oneOf(choices) }))
    );
  if (typeof value === "string" && maxLength && [...value].length > maxLength)
    refuse(say("plumbing.option.tooLong", { name, most: maxLength }));
  if (typeof value === "number" && min !== undefined && value < min)
    refuse(say("plumbing.option.tooLow", { name, least: min }));
  if (typeof value === "number" && max !== undefined && value > max)
    refuse(say("plumbing.option.tooHigh", { name, most: max }));
  return value;
}

/** The options as a handler takes them. */
export function readOptions(context: Context, command: Command, given: Options): Options {
  const options = withoutLabels(context, command, given);
  return Object.fromEntries(
    Object.entries(command.options ?? {}).flatMap(([name, spec]) => {
      const value = checked(name, spec, options[name]);
      return value === undefined ? [] : [[name, value]];
    }),
  );
}
