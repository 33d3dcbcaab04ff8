import type { Button, Choice } from "../../text/message.ts";

export interface Page {
  /** From 0. */
  index: number;
  offset: number;
  size: number;
  /** " · page 2 of 5", or nothing if there is only one. */
  label: string;
  buttons: Button[];
}

/** The wanted page of a list, or its last if the list has shrunk since the button was made. */
export function pageOf(total: number, size: number, wanted: number, idOf: (index: number) => string): Page {
  const pages = Math.max(1, Math.ceil(total / size));
  const index = Math.min(wanted, pages - 1);
  const buttons = [
    ...(index > 0 ? [{ id: idOf(index - 1), label: "◀ Previous" }] : []),
    ...(index < pages - 1 ? [{ id: idOf(index + 1), label: "Next ▶" }] : []),
  ];
  return {
    index,
    offset: index * size,
    size,
    label: pages > 1 ? ` · page ${index + 1} of ${pages}` : "",
    buttons,
  };
}

export function itemsOn<Item>({ offset, size }: Page, items: readonly Item[]): Item[] {
  return items.slice(offset, offset + size);
}

/** The choices whose value starts with what was typed, then those whose label holds it. */
export function matching(choices: readonly Choice[], typed: string): Choice[] {
  const fold = (text: string): string =>
    text
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[\s_]+/g, " ");
  const wanted = fold(typed);
  const starts = choices.filter(({ value }) => fold(value).startsWith(wanted));
  return [
    ...starts,
    ...choices.filter(({ value, label }) => !fold(value).startsWith(wanted) && fold(label).includes(wanted)),
  ];
}
