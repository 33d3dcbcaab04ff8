import { batch, computed, signal } from "@preact/signals";
import { english } from "../../../language/markup.ts";
import { type Level, levelSchema } from "../../rules/level.ts";
import type { LevelSection } from "../../rules/level-problems.ts";
import { fieldProblem } from "../../rules/read-level.ts";
import { problemText } from "../../text/refusals.ts";
import { emptyLevel } from "../model/level-file.ts";
import { isReadOnly } from "./lock.ts";
import { notify } from "./messages.ts";

// The open level, what is shown of it, and the way back through its changes.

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

export interface EditorView {
  tab: Tab;
  selected: Record<string, string>;
}

/** The level that undo or redo returns to, and where to show it. */
interface Step {
  source: string;
  view: EditorView;
}

export const view = signal<EditorView>({ tab: "map", selected: {} });
/** The level as JSON. */
export const source = signal(JSON.stringify(emptyLevel()));
export const level = computed((): Level => JSON.parse(source.value));
export const past = signal<Step[]>([]);
export const future = signal<Step[]>([]);
/** The ids that no longer follow their names, each as `section.id`. */
export const fixedIds = signal<string[]>([]);
/** Counts the times that the level was replaced other than by an edit. */
export const replacements = signal(0);

/** How things stood before the edits that are still being gathered into one step. */
let beforeStep: { source: string; view: EditorView; past: Step[]; future: Step[] } | undefined;

/** Edits are one undo step until this is called, so that a typed word or a dragged stroke goes as one. */
export function closeStep(): void {
  beforeStep = undefined;
}

/** The level as the open step found it, if one is open. */
export function levelBeforeStep(): Level | undefined {
  return beforeStep && JSON.parse(beforeStep.source);
}

/** As if the open step had never begun. */
export function cancelStep(): void {
  const before = beforeStep;
  if (!before) return;
  closeStep();
  batch(() => {
    source.value = before.source;
    view.value = before.view;
    past.value = before.past;
    future.value = before.future;
  });
}

/** As in "must be 0 or more": the editor puts its own name for the field before it. */
function unmetRule(copy: Level): string | undefined {
  const issue = levelSchema.safeParse(copy).error?.issues[0];
  return (
    issue &&
    english(problemText(fieldProblem(issue), ""))
      .trim()
      .replace(/\.$/, "")
  );
}

/** Changes a copy of the level. If the schema refuses the copy, gives its reason and keeps the level as it was. */
export function editLevel(change: (copy: Level) => void): string | undefined {
  if (isReadOnly.value)
    return void notify("This level is read-only in this tab. Press Edit here to change it.");
  const copy: Level = JSON.parse(source.value);
  change(copy);
  const refusal = unmetRule(copy);
  const next = JSON.stringify(copy);
  if (refusal || next === source.value) return refusal;
  beforeStep ??= { source: source.value, view: view.value, past: past.value, future: future.value };
  const steps = [...beforeStep.past, { source: beforeStep.source, view: beforeStep.view }];
  batch(() => {
    past.value = steps.slice(-MAX_UNDO_STEPS);
    future.value = [];
    source.value = next;
  });
  return undefined;
}

/** An edit that gives the id to select. */
export function editAndSelect(section: LevelSection, change: (copy: Level) => string): string | undefined {
  return batch(() => {
    let id = "";
    const refusal = editLevel((copy) => {
      id = change(copy);
    });
    if (id && !refusal) view.value = { ...view.value, selected: { ...view.value.selected, [section]: id } };
    return refusal;
  });
}

/** The first, if none has been chosen. */
export function selectedId(section: LevelSection): string | undefined {
  const all = level.value[section];
  const id = view.value.selected[section];
  return id !== undefined && Object.hasOwn(all, id) ? id : Object.keys(all)[0];
}

/** The step that undo or redo would take. In a playtest, only one that was made there. */
export function nextStep(direction: "undo" | "redo"): Step | undefined {
  const step = isReadOnly.value ? undefined : (direction === "undo" ? past : future).value.at(-1);
  return view.value.tab === "playtest" && step?.view.tab !== "playtest" ? undefined : step;
}

export function travel(direction: "undo" | "redo"): void {
  const [behind, ahead] = direction === "undo" ? [past, future] : [future, past];
  const step = nextStep(direction);
  if (!step) return;
  batch(() => {
    notify("");
    behind.value = behind.value.slice(0, -1);
    ahead.value = [...ahead.value, { source: source.value, view: { ...view.value, tab: step.view.tab } }];
    view.value = step.view;
    replaceSource(step.source);
  });
}

export function replaceSource(next: string): void {
  closeStep();
  source.value = next;
  replacements.value = replacements.peek() + 1;
}
