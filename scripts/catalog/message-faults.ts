import { type MessageFormatElement, type PluralElement, TYPE } from "@formatjs/icu-messageformat-parser";
import { POWERUPS } from "../../src/game/powerups/index.ts";
import { ENGLISH, type Locale } from "../../src/language/wording.ts";
import { POWERUP_FORMS, type Shape, shapeOf } from "./shape.ts";

/** These choose only a capital letter or a form of the article, which a language may do without. */
const OPTIONAL_SELECTS = ["opens", "startsLine", "form"];

/** Discord's limits, for the keys that tell what they are. */
const LIMITS: [key: RegExp, what: string, most: number][] = [
  [/\.(command|description)$|(?<!^plumbing)\.option(\.|$)|^hexbox-commands\./, "a description", 100],
  [/^(choices|colors)\./, "a choice", 100],
  [/\.(button|toggle)(\.|$)|Button$(?<!othersButton)|^shortcuts\./, "a button", 80],
  [/\.menu\.|^hexbox-.*\.pick$/, "a placeholder", 150],
];

const WHOLE_NUMBERS = Array.from({ length: 120 }, (_, index) => index + 1);

function lacking(wanted: Iterable<string>, present: Iterable<string>): string[] {
  const has = new Set(present);
  return [...new Set(wanted)].filter((each) => !has.has(each));
}

function argumentFaults(english: Shape, own: Shape): string[] {
  const powerupFacts = POWERUP_FORMS.some((name) => english.named.has(name))
    ? [...POWERUP_FORMS, "kind"]
    : [];
  const passed = [...new Set([...english.named, ...powerupFacts])];
  const unknown = lacking(own.named, passed);
  const standsIn = powerupFacts.some((name) => own.named.has(name)) ? powerupFacts : [];
  return [
    ...unknown.map((name) => `the code passes no {${name}}. It passes: ${passed.join(", ") || "nothing"}`),
    ...lacking(own.numbers, [...english.numbers, ...unknown]).map(
      (name) => `{${name}} isn't a quantity, so write it bare`,
    ),
    ...lacking(own.selects, [...english.selects, ...unknown, "kind"]).map(
      (name) => `{${name}} can't choose a select's branch`,
    ),
    ...lacking(own.shown, [...english.shown, ...english.numbers, ...unknown, ...POWERUP_FORMS]).map(
      (name) => `{${name}} is a keyword for a select, and would show in English`,
    ),
    ...lacking(english.shown, [...own.shown, ...standsIn]).map((name) => `{${name}} is left out`),
  ];
}

function branchFaults(english: Shape, own: Shape): string[] {
  const dropped = [...english.branches].flatMap(([name, branches]) =>
    OPTIONAL_SELECTS.includes(name)
      ? []
      : lacking(branches, own.branches.get(name) ?? []).map(
          (branch) => `{${name}} needs the branch ${branch}`,
        ),
  );
  const unknown = [...own.selects].flatMap((name) => {
    const known = name === "kind" ? POWERUPS : [...(english.branches.get(name) ?? [])];
    return lacking(own.branches.get(name) ?? [], known).map(
      (branch) => `{${name}} has no branch ${branch}. It has: ${[...known, "other"].join(", ")}`,
    );
  });
  return [...dropped, ...unknown];
}

function showsNumber(elements: readonly MessageFormatElement[]): boolean {
  return JSON.stringify(elements).includes(`{"type":${TYPE.pound}}`);
}

function countsNoun(elements: readonly MessageFormatElement[]): boolean {
  return elements.some((element, index) => {
    const next = elements[index + 1];
    return element.type === TYPE.pound && next?.type === TYPE.literal && /^\s\p{L}/u.test(next.value);
  });
}

function pluralFaults({ value: name, options, pluralType }: PluralElement, locale: Locale): string[] {
  const rules = new Intl.PluralRules(locale, { type: pluralType });
  const known = rules.resolvedOptions().pluralCategories;
  const used = Object.keys(options).filter((branch) => !branch.startsWith("="));
  const numbers = WHOLE_NUMBERS.filter((number) => !(`=${number}` in options));
  const other = options.other?.value ?? [];
  const inflects = used.length > 1 || (locale !== ENGLISH && countsNoun(other));
  const needed = inflects ? numbers.map((number) => rules.select(number)) : [];
  const alsoOne = numbers.find((number) => number > 1 && rules.select(number) === "one");
  const hidesNumber = alsoOne && options.one && showsNumber(other) && !showsNumber(options.one.value);
  return [
    ...lacking(used, known).map((each) => `${locale} has no plural category ${each}: ${known.join(", ")}`),
    ...lacking(needed, used).map((each) => `{${name}} needs the plural category ${each}`),
    ...(hidesNumber ? [`"one" is also for ${alsoOne}, so it needs #. Use =1 for exactly one`] : []),
  ];
}

function commandsIn(message: string): string[] {
  return message.match(/(?<![\w<}/*])\/(?:(?:season|hexbox) [a-z]+(?=[<.,]| [a-z]+:)|[a-z]{3,})/g) ?? [];
}

/** What is wrong with a message, beside the English one. Each fault is a clause. */
export function messageFaults(key: string, message: string, english: string, locale: Locale): string[] {
  let own: Shape;
  try {
    own = shapeOf(message);
  } catch (error) {
    return [
      `it isn't ICU MessageFormat (${(error as Error).message}). An apostrophe before { or < is doubled`,
    ];
  }
  const original = shapeOf(english);
  const [, what, most = Infinity] = LIMITS.find(([pattern]) => pattern.test(key)) ?? [];
  return [
    ...(message === "" && !key.startsWith("common.between.") ? ["it is empty"] : []),
    ...argumentFaults(original, own),
    ...branchFaults(original, own),
    ...own.plurals.flatMap((plural) => pluralFaults(plural, locale)),
    ...lacking(original.tags, own.tags).map((tag) => `<${tag}> is left out`),
    ...lacking(own.tags, [...original.tags, "b", "i", "code"]).map((tag) => `<${tag}> doesn't belong here`),
    ...commandsIn(english)
      .filter((command) => !message.includes(command))
      .map((command) => `${command} is left out. Commands keep their English names`),
    ...(own.length > most ? [`it has ${own.length} characters, and ${what} takes ${most}`] : []),
  ];
}
