import { plain } from "../../language/markup.ts";
import type { Button, Choice, Menu } from "../../language/message.ts";
import { MAX_CHOICES } from "../../language/message.ts";
import { dotted, say, type Text } from "../../language/text.ts";
import type { Locale } from "../../language/wording.ts";
import { searchKey } from "../../typed/names.ts";

export interface Page {
  /** From 0. */
  index: number;
  pages: number;
  offset: number;
  size: number;
  /** "page 2 of 5", or nothing if there is only one. */
  label: Text | undefined;
  buttons: Button[];
}

/** The wanted page of a list, or its last if the list has shrunk since the button was made. */
export function pageOf(total: number, size: number, wanted: number, idOf: (index: number) => string): Page {
  const pages = Math.max(1, Math.ceil(total / size));
  const index = Math.min(wanted, pages - 1);
  const buttons = [
    ...(index > 0 ? [{ id: idOf(index - 1), label: say("plumbing.page.previous") }] : []),
    ...(index < pages - 1 ? [{ id: idOf(index + 1), label: say("plumbing.page.next") }] : []),
  ];
  return {
    index,
    pages,
    offset: index * size,
    size,
    label: pages > 1 ? say("plumbing.page.label", { page: index + 1, pages }) : undefined,
    buttons,
  };
}

/** The page that a menu's value turns to, if it is the "More" choice. */
export function pageAsked(picked: string | undefined): number | undefined {
  const digits = /^page (\d{1,3})$/.exec(picked ?? "")?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** Where a message has no room for buttons, a menu's last choice turns the page. No items, no menu. */
export function pagedMenu<Item>(
  menu: Omit<Menu, "choices">,
  items: readonly Item[],
  choiceFor: (item: Item) => Choice,
  wanted = 0,
): Menu[] {
  if (items.length === 0) return [];
  const page = pageOf(items.length, menuPageSize(items), wanted, String);
  const choices = itemsOn(page, items).map(choiceFor);
  const next = (page.index + 1) % page.pages;
  if (page.pages > 1)
    choices.push({
      label: say("plumbing.page.more", { page: next + 1, pages: page.pages }),
      value: `page ${next}`,
    });
  return [{ ...menu, placeholder: dotted(menu.placeholder, page.label), choices }];
}

/** The page of a `pagedMenu` that holds an item. */
export function menuPageOf(items: readonly unknown[], index: number): number {
  return Math.floor(index / menuPageSize(items));
}

function menuPageSize(items: readonly unknown[]): number {
  return items.length > MAX_CHOICES ? MAX_CHOICES - 1 : MAX_CHOICES;
}

export function itemsOn<Item>({ offset, size }: Page, items: readonly Item[]): Item[] {
  return items.slice(offset, offset + size);
}

/** The choices whose value starts with what was typed, then those whose label holds it. */
export function matching(choices: readonly Choice[], typed: string, locale: Locale): Choice[] {
  const fold = (text: string): string => searchKey(text) || text;
  const wanted = fold(typed);
  const starts = choices.filter(({ value }) => fold(value).startsWith(wanted));
  return [
    ...starts,
    ...choices.filter(
      ({ value, label }) => !fold(value).startsWith(wanted) && fold(plain(label, locale)).includes(wanted),
    ),
  ];
}
