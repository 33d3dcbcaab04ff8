import { effect, signal } from "@preact/signals";
import type { Level } from "../../rules/level.ts";
import type { FieldPath } from "../../rules/level-problems.ts";
import { dismissDialog } from "./messages.ts";
import { cancelStep, closeStep, editLevel, level, levelBeforeStep, past, replacements } from "./session.ts";

/** Ties a control to a value. */
export interface Binding<Value> {
  /** Where its findings are filed. */
  path?: FieldPath;
  value: Value;
  /** Gives the reason if the value is refused, as in "must be 0 or more". */
  set(value: Value): string | undefined;
}

/** Binds the fields of the part of the level that is at `path`. */
export function binder<Owner>(
  path: FieldPath,
  ownerIn: (level: Level) => Owner,
): <Key extends keyof Owner & string>(key: Key) => Binding<Owner[Key]> {
  return (key) => ({
    path: [...path, key],
    value: ownerIn(level.value)[key],
    set: (value) =>
      editLevel((copy) => {
        ownerIn(copy)[key] = value;
      }),
  });
}

/** Text that a field shows in place of the level's value. */
interface Typed {
  /** The id of the control. */
  field: string;
  text: string;
  /** Puts the text in the level, or gives a sentence on why not. Absent once it has been tried. */
  submit?: (() => string | undefined) | undefined;
  refusal?: string;
  /** The undo steps as it was refused, which tell whether anything has been done since. */
  past?: unknown;
}

/** Oldest first. All but the last are refused. */
export const typed = signal<Typed[]>([]);

effect(() => {
  void replacements.value;
  typed.value = [];
});

export function dropTyping(field: string): void {
  typed.value = typed.value.filter((one) => one.field !== field);
}

/** With `waits`, the level gets the text only when the typing is finished. */
export function typeInto(entry: Typed, waits: boolean): void {
  dropTyping(entry.field);
  typed.value = [...typed.value, waits ? entry : submitted(entry)];
}

function submitted(entry: Typed): Typed {
  if (!entry.submit) return entry;
  const refusal = entry.submit();
  // "12.5" passed through 1 and 12, which nobody meant: the level goes back to what it had before the typing.
  if (refusal) cancelStep();
  return { ...entry, submit: undefined, refusal, past: past.value };
}

/** Afterwards every field shows the level's value, or a refusal. It also ends the undo step. */
export function finishTyping(): void {
  if (typed.value.some(({ refusal }) => !refusal))
    typed.value = typed.value.map(submitted).filter(({ refusal }) => refusal);
  closeStep();
}

/** Before the fields are left: puts refused ones back to the level's values, and gives a remark on those. */
export function leaveFields(): string {
  finishTyping();
  const refusals = typed.value.map(({ refusal }) => refusal);
  typed.value = [];
  return refusals.length > 0 ? `${refusals.join(" ")} What you typed there was not kept.` : "";
}

/** Takes back the latest typing if it never reached the level, and says so. Any other is left as an undo step. */
export function undoTyping(): boolean {
  const last = typed.value.at(-1);
  if (!last) return false;
  const { refusal, past: pastThen } = submitted(last);
  // Typing that asks before it acts is taken back unasked.
  dismissDialog();
  dropTyping(last.field);
  return refusal ? pastThen === past.value : !levelBeforeStep();
}
