import {
  type MessageFormatElement,
  type PluralElement,
  parse,
  TYPE,
} from "@formatjs/icu-messageformat-parser";

/** What a message asks of the code, and what it shows. */
export interface Shape {
  /** Every argument, however it is used. */
  named: Set<string>;
  /** The arguments whose value is shown. */
  shown: Set<string>;
  numbers: Set<string>;
  /** By argument: the branches of its selects, and the exact ones of its plurals, without `other`. */
  branches: Map<string, Set<string>>;
  selects: Set<string>;
  plurals: PluralElement[];
  tags: Set<string>;
  /** In characters, by its longest branches, with two for each argument. */
  length: number;
}

/** What `powerupFacts` gives. A message that names one of the forms is given them all. */
export const POWERUP_FORMS = ["powerup", "Powerup", "aPowerup", "APowerup"];

/** Throws if the message isn't ICU MessageFormat. */
export function shapeOf(message: string): Shape {
  const shape: Shape = {
    named: new Set(),
    shown: new Set(),
    numbers: new Set(),
    branches: new Map(),
    selects: new Set(),
    plurals: [],
    tags: new Set(),
    length: 0,
  };
  shape.length = walk(parse(message), shape);
  return shape;
}

function walk(elements: readonly MessageFormatElement[], shape: Shape, counted?: string): number {
  return elements.reduce((length, element) => length + note(element, shape, counted), 0);
}

function note(element: MessageFormatElement, shape: Shape, counted?: string): number {
  if (element.type === TYPE.literal) return element.value.length;
  if (element.type === TYPE.tag) {
    shape.tags.add(element.value);
    return walk(element.children, shape, counted);
  }
  const name = element.type === TYPE.pound ? (counted as string) : element.value;
  shape.named.add(name);
  if (element.type === TYPE.select) shape.selects.add(name);
  else if (element.type !== TYPE.argument) shape.numbers.add(name);
  if (!("options" in element)) {
    shape.shown.add(name);
    return 2;
  }
  const isPlural = element.type === TYPE.plural;
  if (isPlural) shape.plurals.push(element);
  const named = Object.keys(element.options).filter((each) =>
    isPlural ? /^=/.test(each) : each !== "other",
  );
  shape.branches.set(name, new Set([...(shape.branches.get(name) ?? []), ...named]));
  return Math.max(
    ...Object.values(element.options).map(({ value }) => walk(value, shape, isPlural ? name : counted)),
  );
}
