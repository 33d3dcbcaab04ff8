import { batch, computed, effect, signal } from "@preact/signals";
import { z } from "zod";
import { type Level, levelSchema } from "../../rules/level.ts";
import type { Section } from "../model/definitions.ts";
import { findingsOf } from "../model/findings.ts";
import { emptyLevel, readDraft } from "../model/level-file.ts";
import { libraryVersion, load, newLevelKey, store, VIEW_KEY } from "./library.ts";

export const TABS = [
  "map",
  "tags",
  "abilities",
  "units",
  "enemies",
  "settings",
  "levels",
  "playtest",
] as const;
export type Tab = (typeof TABS)[number];

const MAX_UNDO_STEPS = 200;

const viewSchema = z.object({
  levelKey: z.string(),
  tab: z.enum(TABS),
  selected: z.record(z.string(), z.string()),
});
type View = z.output<typeof viewSchema>;

/** A state to go back to, and where its change was made. */
interface Step {
  source: string;
  view: View;
}

export const view = signal<View>({ levelKey: newLevelKey(), tab: "map", selected: {} });
const source = signal(JSON.stringify(emptyLevel()));
export const past = signal<Step[]>([]);
export const future = signal<Step[]>([]);
/** The open level has changes that the browser would not store. */
export const isUnsaved = signal(false);
/** Counts the times that the fields were given other values than those typed in them. */
export const refills = signal(0);

export const level = computed((): Level => JSON.parse(source.value));
export const findings = computed(() => findingsOf(level.value, BUILT_IN_LEVELS));
export const problems = computed(() => findings.value.filter(({ kind }) => kind === "problem"));

let isStepOpen = false;

/** Edits are one undo step until this is called, so that a typed word or a dragged stroke goes as one. */
export function closeStep(): void {
  isStepOpen = false;
}

/** Changes a copy of the level. If the schema refuses the copy, gives its reason and keeps the level as it was. */
export function edit(change: (copy: Level) => void): string | undefined {
  const copy: Level = JSON.parse(source.value);
  change(copy);
  const refusal = levelSchema.safeParse(copy).error?.issues[0]?.message;
  const next = JSON.stringify(copy);
  if (refusal || next === source.value) return refusal;
  batch(() => {
    if (!isStepOpen)
      past.value = [...past.value, { source: source.value, view: view.value }].slice(-MAX_UNDO_STEPS);
    isStepOpen = true;
    future.value = [];
    source.value = next;
    save();
  });
  return undefined;
}

/** An edit that gives the id to select. */
export function editAndSelect(section: Section, change: (copy: Level) => string): string | undefined {
  return batch(() => {
    let id = "";
    const refusal = edit((copy) => {
      id = change(copy);
    });
    if (!refusal) view.value = { ...view.value, selected: { ...view.value.selected, [section]: id } };
    return refusal;
  });
}

export function save(): void {
  isUnsaved.value = !store(view.value.levelKey, source.value);
}

export function travel(direction: "undo" | "redo"): void {
  const [from, to] = direction === "undo" ? [past, future] : [future, past];
  const step = from.value.at(-1);
  if (!step) return;
  batch(() => {
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, { source: source.value, view: { ...view.value, tab: step.view.tab } }];
    show(step);
    save();
  });
}

/** A level that is not yet in the library enters it at its first change. */
export function openLevel(opened: Level, tab: Tab, levelKey = newLevelKey()): void {
  batch(() => {
    past.value = [];
    future.value = [];
    isUnsaved.value = false;
    show({ source: JSON.stringify(opened), view: { levelKey, tab, selected: {} } });
  });
}

function show(step: Step): void {
  closeStep();
  source.value = step.source;
  view.value = step.view;
  refills.value++;
}

export function goTo(tab: Tab, id?: string): void {
  const { selected } = view.value;
  batch(() => {
    view.value = { ...view.value, tab, selected: id === undefined ? selected : { ...selected, [tab]: id } };
    refills.value++;
  });
}

/** The first, if none has been chosen. */
export function selectedId(section: Section): string | undefined {
  const all = level.value[section];
  const id = view.value.selected[section];
  return id !== undefined && Object.hasOwn(all, id) ? id : Object.keys(all)[0];
}

/** Goes back to where the last visit ended, and follows what other windows do to the open level. */
export function resumeSession(): void {
  const last = lastVisit();
  if (last) show(last);
  effect(() => {
    // A level that was only looked at is in no library, so the view carries it.
    const unlisted = past.value.length + future.value.length === 0 ? source.value : undefined;
    store(VIEW_KEY, JSON.stringify({ ...view.value, unlisted }));
  });
  addEventListener("storage", ({ key, newValue }) => {
    if (key !== VIEW_KEY) libraryVersion.value++;
    const changed = key === view.value.levelKey && readDraft(newValue ?? "");
    if (changed) show({ source: JSON.stringify(changed), view: view.value });
  });
}

function lastVisit(): Step | undefined {
  try {
    const stored = JSON.parse(load(VIEW_KEY) ?? "");
    const lastView = viewSchema.parse(stored);
    const lastLevel = readDraft(load(lastView.levelKey) ?? stored.unlisted);
    return lastLevel && { source: JSON.stringify(lastLevel), view: lastView };
  } catch {
    return undefined;
  }
}
