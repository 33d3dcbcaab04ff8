import { effect, signal } from "@preact/signals";
import type { Cell } from "../../../game/cell.ts";
import type { PlayerId } from "../../../game/vocabulary.ts";
import { readAddress, writeAddress } from "./address.ts";

export const PANELS = ["players", "news", "shop", "rules"] as const;
export type Panel = (typeof PANELS)[number];

/** The same width as in the styles. A wide screen always has a panel beside the board. */
const WIDE = matchMedia("(min-width: 900px), (min-width: 640px) and (max-height: 500px)");
export const isWide = signal(WIDE.matches);
WIDE.addEventListener("change", () => {
  isWide.value = WIDE.matches;
});

export const panel = signal<Panel | undefined>(undefined);

/** The tile whose card is open. */
export const inspected = signal<Cell | undefined>(undefined);
/** The player whose land stands out. */
export const followed = signal<PlayerId | undefined>(readAddress("follow"));
effect(() => writeAddress("follow", followed.value));
/** The draft's revision at which Pass was tapped, while the page asks whether that was meant. */
export const passing = signal<number | undefined>(undefined);
/** The keyboard's place on the board. */
export const cursor = signal<Cell | undefined>(undefined);
