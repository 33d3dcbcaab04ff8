import { batch, computed, effect, signal } from "@preact/signals";
import type { Text } from "../../../language/text.ts";
import { UserError } from "../../../language/user-error.ts";
import { namesFrom } from "../../../text/names.ts";
import type { Me, PageNews, Part, SeasonInfo, Update } from "../../protocol.ts";
import { readNumbers, writeAddress } from "./address.ts";
import { History, type Moment, NO_MOMENT } from "./history.ts";

/** Where a season comes from: the replay file or the bot. */
export interface Source {
  part(key: string): Promise<Part>;
  news(): Promise<PageNews[]>;
  /** What to say when it fails. */
  failure: Text;
}

/** Undefined until the season has arrived. */
export const info = signal<SeasonInfo | undefined>(undefined);
export const latest = signal<Moment>(NO_MOMENT);
/** Undefined for someone who only watches. */
export const me = signal<Me | undefined>(undefined);
export const now = signal(0);
export const remixGap = signal<number | undefined>(undefined);

/** Roughly when a later remix will come. */
export function whenOf(remix: number): number | undefined {
  return remixGap.value && now.value + (remix - latest.value.state.remix) * remixGap.value;
}

export const looks = computed(() => new Map(info.value?.looks));
export const names = computed(() => namesFrom(looks.value));

/** Where the timeline stands; undefined follows the latest remix. */
export const wanted = signal<number | undefined>(undefined);
const past = signal<Moment | undefined>(undefined);
export const isPast = computed(() => past.value !== undefined);
export const moment = computed(() => past.value ?? latest.value);

/** A passing message. */
export const notice = signal<{ text: Text; bad?: boolean } | undefined>(undefined);

export let source: Source;
export const log = new History((key) => source.part(key));

export function setSource(chosen: Source): void {
  source = chosen;
}

/** Any error but the bot's own refusal is a download that broke off, or a replay that can't be unpacked. */
export function explainError(error: unknown): Text {
  return error instanceof UserError ? error.text : source.failure;
}

export function complain(error: unknown): void {
  notice.value = { text: explainError(error), bad: true };
}

export function goTo(remix: number | undefined): void {
  const isEarlier = remix !== undefined && remix < latest.value.state.remix;
  wanted.value = isEarlier ? Math.max(0, Math.floor(remix)) : undefined;
}

/** One at a time, in order. All that an update changes shows at once. */
export async function receive(update: Update): Promise<void> {
  if (update.parts) log.reset(update.parts);
  for (const entry of update.entries ?? []) await log.append(entry, entry.events);
  const head = update.parts || update.entries ? await log.latest() : latest.value;
  batch(() => {
    latest.value = head;
    now.value = update.now;
    remixGap.value = update.remixGap;
    goTo(info.value ? wanted.value : readNumbers("remix", 1)?.[0]);
    if (update.info) info.value = update.info;
    if (update.me) me.value = update.me;
  });
}

effect(() => {
  if (!info.value) return undefined;
  const remix = wanted.value;
  writeAddress("remix", remix);
  if (remix === undefined) {
    past.value = undefined;
    return undefined;
  }
  // An undo may have changed what that remix is.
  void latest.value;
  let current = true;
  log.at(remix).then((found) => {
    if (current) past.value = found;
  }, complain);
  return () => {
    current = false;
  };
});
