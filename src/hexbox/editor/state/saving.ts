import { batch, effect, signal, untracked } from "@preact/signals";
import * as z from "zod";
import type { Level } from "../../rules/level.ts";
import { draftIn } from "../model/level-file.ts";
import { mergeLevels } from "../model/merge.ts";
import { attempt, libraryVersion, loadLevel, newLevelKey, storeLevel, VIEW_KEY } from "./library.ts";
import { notify } from "./messages.ts";
import { future, past, replaceSource, source, TABS, type Tab, view } from "./session.ts";

// Keeps the open level and the browser's storage in step, whatever other windows do to it.

const RISKS = ["refused", "deleted"] as const;

export const levelKey = signal(newLevelKey());
/** Why the open level would be lost with this window: storage refused it, or another window deleted it. */
export const risk = signal<(typeof RISKS)[number] | undefined>(undefined);

/** The level as it was last read or stored. Where `source` differs, there is something to save. */
let base = source.value;
/** What storage held then; nothing for a level that has only been looked at. */
let stored: string | undefined;

/** A level that is not yet in the library enters it at its first change. */
export function openLevel(opened: Level, tab: Tab, key = newLevelKey()): void {
  base = JSON.stringify(opened);
  stored = undefined;
  batch(() => {
    levelKey.value = key;
    risk.value = undefined;
    past.value = [];
    future.value = [];
    view.value = { tab, selected: {} };
    replaceSource(base);
  });
}

export function save(): void {
  const text = storeLevel(levelKey.value, source.value);
  if (text !== undefined) [base, stored] = [source.value, text];
  risk.value = text === undefined ? "refused" : undefined;
}

/** Takes in what another window has stored, before anything is written over it. */
export function synchronize(): void {
  const text = loadLevel(levelKey.value);
  if (text !== stored) {
    stored = text;
    if (text === undefined) risk.value = "deleted";
    else takeIn(text);
  }
  if (source.value !== base || risk.value === "refused") save();
}

function takeIn(text: string): void {
  const theirs = JSON.stringify(draftIn(text));
  const merged = theirs && mergeLevels(base, source.value, theirs);
  if (merged) {
    base = theirs;
    risk.value = undefined;
    if (merged !== source.value) replaceSource(merged);
  } else {
    stored = undefined;
    levelKey.value = newLevelKey();
    notify("Another window changed the same part of this level. Both are kept: this one goes on as a copy.");
    save();
  }
}

const visitSchema = z.object({
  levelKey: z.string(),
  tab: z.enum(TABS),
  selected: z.record(z.string(), z.string()),
  /** The level, where the library doesn't have it as it is. */
  unlisted: z.string().optional(),
  risk: z.enum(RISKS).optional(),
  base: z.string().optional(),
});

/** A reload goes back to this window's own level; a new window, to the one last used in any. */
const VISIT_STORES = ["sessionStorage", "localStorage"] as const;

export function resumeAndKeepSaved(): void {
  VISIT_STORES.some((store) => attempt(() => resume(window[store].getItem(VIEW_KEY) ?? "")));
  effect(() => {
    void [source.value, levelKey.value];
    untracked(synchronize);
  });
  effect(() => {
    const current = source.value;
    const visit: z.input<typeof visitSchema> = {
      ...view.value,
      levelKey: levelKey.value,
      risk: risk.value,
      unlisted: risk.value || stored === undefined ? current : undefined,
      base: risk.value && base,
    };
    for (const store of VISIT_STORES) attempt(() => window[store].setItem(VIEW_KEY, JSON.stringify(visit)));
  });
  addEventListener("storage", ({ key }) => {
    if (key === VIEW_KEY) return;
    libraryVersion.value++;
    synchronize();
  });
  // A window that slept has missed those events.
  for (const type of ["pageshow", "focus"]) addEventListener(type, synchronize);
  addEventListener("beforeunload", (event) => risk.value && event.preventDefault());
}

function resume(text: string): boolean {
  const visit = visitSchema.parse(JSON.parse(text));
  const listed = visit.risk ? undefined : loadLevel(visit.levelKey);
  const last = draftIn(listed ?? visit.unlisted ?? "");
  if (!last) return false;
  openLevel(last, visit.tab, visit.levelKey);
  view.value = { tab: visit.tab, selected: visit.selected };
  base = visit.base ?? base;
  risk.value = visit.risk;
  return true;
}
