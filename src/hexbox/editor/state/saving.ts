import { batch, effect, signal, untracked } from "@preact/signals";
import * as z from "zod";
import type { Level } from "../../rules/level.ts";
import { draftIn } from "../model/level-file.ts";
import {
  attempt,
  fixedIdsIn,
  libraryVersion,
  loadLevel,
  newLevelKey,
  storeLevel,
  VIEW_KEY,
} from "./library.ts";
import { isReadOnly, releaseLock, takeLock } from "./lock.ts";
import { dismissDialog, notify } from "./messages.ts";
import { fixedIds, future, past, replaceSource, source, TABS, type Tab, view } from "./session.ts";

// Keeps the open level and the browser's storage in step.

const RISKS = ["refused", "deleted"] as const;

export const levelKey = signal(newLevelKey());
/** Why the open level would be lost with this tab: storage refused it, or another tab deleted it. */
export const risk = signal<(typeof RISKS)[number] | undefined>(undefined);

/** The level as it was last read or stored. Where `source` differs, there is something to save. */
let base = source.value;
/** What storage held then; nothing for a level that has only been looked at. */
let stored: string | undefined;

/** A level that is not yet in the library has no `key`, and enters it at its first change. */
export function openLevel(opened: Level, tab: Tab, key?: string): Promise<void> {
  dismissDialog();
  batch(() => {
    levelKey.value = key ?? newLevelKey();
    isReadOnly.value = false;
    view.value = { tab, selected: {} };
    show(opened, loadLevel(levelKey.value));
  });
  return takeLock(levelKey.value);
}

/** Undo starts afresh, since its steps led to another level. */
function show(shown: Level, text: string | undefined): void {
  [base, stored] = [JSON.stringify(shown), text];
  batch(() => {
    risk.value = undefined;
    past.value = [];
    future.value = [];
    fixedIds.value = fixedIdsIn(text);
    replaceSource(base);
  });
}

export function save(): void {
  const text = storeLevel(levelKey.value, source.value, fixedIds.value);
  if (text !== undefined) [base, stored] = [source.value, text];
  risk.value = text === undefined ? "refused" : undefined;
}

/** Takes the open level over from whichever tab is editing it. */
export async function editHere(): Promise<void> {
  await takeLock(levelKey.value, { steal: true });
  synchronize();
}

/** Shows what another tab has stored, and stores what this one has changed. */
export function synchronize(): void {
  const text = loadLevel(levelKey.value);
  const isUnsaved = source.value !== base || risk.value === "refused";
  const theirs = text !== undefined && text !== stored ? draftIn(text) : undefined;
  if (isUnsaved) {
    if (theirs || isReadOnly.value) goOnAsCopy();
    save();
  } else if (theirs) {
    dismissDialog();
    show(theirs, text);
  } else if (text === undefined && stored !== undefined) {
    stored = undefined;
    risk.value = "deleted";
  }
}

/** For changes that can't go under the level's key: storage was full, or an editor without locks wrote there. */
function goOnAsCopy(): void {
  stored = undefined;
  batch(() => {
    levelKey.value = newLevelKey();
    isReadOnly.value = false;
  });
  void takeLock(levelKey.value);
  notify("Another tab has this level too, without your latest changes. This one goes on as a copy.");
}

const visitSchema = z.object({
  levelKey: z.string(),
  tab: z.enum(TABS),
  selected: z.record(z.string(), z.string()),
  /** The level, where the library doesn't have it as it is. */
  unlisted: z.string().optional(),
  risk: z.enum(RISKS).optional(),
});

/** A reload goes back to this tab's own level; a new tab, to the one last used in any. */
const VISIT_STORES = ["sessionStorage", "localStorage"] as const;

export async function resumeAndKeepSaved(): Promise<void> {
  await resume();
  effect(() => {
    void [source.value, isReadOnly.value];
    untracked(synchronize);
  });
  effect(() => {
    const current = source.value;
    const visit: z.input<typeof visitSchema> = {
      ...view.value,
      levelKey: levelKey.value,
      risk: risk.value,
      unlisted: risk.value || stored === undefined ? current : undefined,
    };
    for (const store of VISIT_STORES) attempt(() => window[store].setItem(VIEW_KEY, JSON.stringify(visit)));
  });
  addEventListener("storage", ({ key }) => {
    if (key === VIEW_KEY) return;
    libraryVersion.value++;
    synchronize();
  });
  // A tab that slept has missed those events, and the one that was editing may have closed.
  addEventListener("focus", () => {
    libraryVersion.value++;
    synchronize();
    if (isReadOnly.value) void takeLock(levelKey.value);
  });
  addEventListener("pagehide", releaseLock);
  addEventListener("pageshow", ({ persisted }) => persisted && takeLock(levelKey.value).then(synchronize));
  addEventListener("beforeunload", (event) => risk.value && event.preventDefault());
}

function resume(): Promise<void> {
  for (const store of VISIT_STORES) {
    const visit = attempt(() => visitSchema.parse(JSON.parse(window[store].getItem(VIEW_KEY) ?? "")));
    const listed = visit && !visit.risk ? loadLevel(visit.levelKey) : undefined;
    const last = draftIn(listed ?? visit?.unlisted ?? "");
    if (!visit || !last) continue;
    const locked = openLevel(last, visit.tab, listed || visit.risk ? visit.levelKey : undefined);
    view.value = { tab: visit.tab, selected: visit.selected };
    risk.value = visit.risk;
    return locked;
  }
  return takeLock(levelKey.value);
}
