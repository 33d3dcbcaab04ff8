import { type Choice, MAX_CHOICES, type Menu } from "../../text/message.ts";

/** The page that a menu's value turns to, if it is the "More" choice. */
export function pageAsked(picked: string | undefined): number | undefined {
  const digits = /^page (\d{1,3})$/.exec(picked ?? "")?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** A menu of any length: when the items don't fit, its last choice turns the page. No items, no menu. */
export function pagedMenu<Item>(
  menu: Omit<Menu, "choices">,
  items: readonly Item[],
  choiceFor: (item: Item) => Choice,
  wantedPage = 0,
): Menu[] {
  if (items.length === 0) return [];
  const size = pageSize(items);
  const pages = Math.ceil(items.length / size);
  const page = wantedPage % pages;
  const choices = items.slice(page * size, (page + 1) * size).map(choiceFor);
  const next = (page + 1) % pages;
  if (pages === 1) return [{ ...menu, choices }];
  choices.push({ label: `More… (page ${next + 1} of ${pages})`, value: `page ${next}` });
  return [{ ...menu, placeholder: `${menu.placeholder} (page ${page + 1} of ${pages})`, choices }];
}

export function pageOf(items: readonly unknown[], index: number): number {
  return Math.floor(index / pageSize(items));
}

function pageSize(items: readonly unknown[]): number {
  return items.length > MAX_CHOICES ? MAX_CHOICES - 1 : MAX_CHOICES;
}
