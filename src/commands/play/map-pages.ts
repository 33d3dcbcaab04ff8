import type { Cell } from "../../game/cell.ts";
import { MAX_CHOICES } from "../../language/message.ts";

/** A map of this many tiles a side, with its margin, is still readable on a phone. */
const PHONE_SPAN = 15;

interface Bounds {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

const EMPTY: Bounds = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };

function widen({ left, right, top, bottom }: Bounds, { x, y }: Cell): Bounds {
  return {
    left: Math.min(left, x),
    right: Math.max(right, x),
    top: Math.min(top, y),
    bottom: Math.max(bottom, y),
  };
}

function fits({ left, right, top, bottom }: Bounds): boolean {
  return right - left < PHONE_SPAN && bottom - top < PHONE_SPAN;
}

export function fitsPhone(cells: readonly Cell[]): boolean {
  return fits(cells.reduce(widen, EMPTY));
}

/** Splits a ranking into pages that fit a menu and a phone: each has the best that is left, and the best near it. */
export function mapPagesOf<Item extends { cell?: Cell }>(ranked: readonly Item[]): Item[][] {
  const pages: Item[][] = [];
  const unfilled: { items: Item[]; bounds: Bounds }[] = [];
  for (const item of ranked) {
    const { cell } = item;
    let page = unfilled.find(({ bounds }) => !cell || fits(widen(bounds, cell)));
    if (!page) {
      page = { items: [], bounds: EMPTY };
      unfilled.push(page);
      pages.push(page.items);
    }
    if (cell) page.bounds = widen(page.bounds, cell);
    if (page.items.push(item) === MAX_CHOICES) unfilled.splice(unfilled.indexOf(page), 1);
  }
  return pages;
}
