import type { Level } from "../../rules/level.ts";
import type { FieldPath } from "../../rules/level-problems.ts";
import { edit, level } from "./session.ts";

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
      edit((copy) => {
        ownerIn(copy)[key] = value;
      }),
  });
}
