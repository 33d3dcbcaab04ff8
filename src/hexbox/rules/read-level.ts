import type * as z from "zod";
import { FIELD_FAULTS, type Level, levelSchema, MAX_LEVEL_BYTES } from "./level.ts";
import {
  brief,
  crossFieldProblems,
  type FieldPath,
  isUnfinished,
  type LevelFault,
  type LevelProblem,
} from "./level-problems.ts";
import { costProblems } from "./limits.ts";
import { readJson } from "./read-json.ts";

/** `ignored` lists the fields that the format doesn't have, such as an author's notes. */
export type CheckedLevel =
  { ok: true; level: Level; ignored: FieldPath[] } | { ok: false; problems: LevelProblem[] };

/** Reads the text of a level file. */
export function readLevel(text: string): CheckedLevel {
  if (new TextEncoder().encode(text).length > MAX_LEVEL_BYTES)
    return refuseFile({ code: "tooLarge", mostBytes: MAX_LEVEL_BYTES });
  const json = readJson(text);
  return json.ok ? checkLevel(json.data) : refuseFile(json.fault);
}

/** For a level that the bot is asked to keep. One that it has kept is read by `readLevel`, and made compact. */
export function readUpload(text: string): CheckedLevel {
  const checked = readLevel(text);
  const problems = checked.ok ? costProblems(checked.level) : [];
  return problems.length > 0 ? { ok: false, problems } : checked;
}

/** For a level that is being made: it may lack a side, stack two pieces, or be too large. */
export function readDraft(text: string): CheckedLevel {
  const json = readJson(text);
  return json.ok ? checkLevel(json.data, true) : refuseFile(json.fault);
}

export function refuseFile(fault: LevelFault): CheckedLevel {
  return { ok: false, problems: [{ ...fault, path: [] }] };
}

/** What `levelSchema` found wrong with a field. */
export function fieldProblem({ path, message }: z.core.$ZodIssue): LevelProblem {
  const fault = FIELD_FAULTS.find((code) => code === message);
  if (!fault) throw new Error(`A check of the level's schema names no fault: ${message}`);
  return { path: path.filter((key) => typeof key !== "symbol"), code: "field", fault };
}

/** Fills in the defaults, or lists the problems. Those between fields show once each field is sound. */
export function checkLevel(data: unknown, isDraft = false): CheckedLevel {
  const parsed = levelSchema.safeParse(data);
  if (!parsed.success) return { ok: false, problems: parsed.error.issues.map(fieldProblem) };
  const unknown = unknownFields(data, parsed.data, []);
  const typos = unknown.flatMap(({ path, meant }): LevelProblem | [] =>
    meant ? { path, code: "slip", meant } : [],
  );
  const between = crossFieldProblems(parsed.data).filter((problem) => !(isDraft && isUnfinished(problem)));
  const problems = [...typos, ...between];
  if (problems.length) return { ok: false, problems };
  return { ok: true, level: parsed.data, ignored: unknown.map(({ path }) => path) };
}

/** As in `units.knight.abilities[0]`. */
export function pathText(path: FieldPath): string {
  return path
    .map((key, index) => (typeof key === "number" ? `[${key}]` : `${index ? "." : ""}${brief(key)}`))
    .join("");
}

interface UnknownField {
  path: FieldPath;
  meant: string | undefined;
}

/** The keys of the file that the schema dropped. */
function unknownFields(given: unknown, kept: unknown, path: FieldPath): UnknownField[] {
  if (!isObject(given) || !isObject(kept)) return [];
  if (Array.isArray(given))
    return given.flatMap((item, index) => unknownFields(item, kept[index], [...path, index]));
  return Object.keys(given).flatMap((key) =>
    Object.hasOwn(kept, key)
      ? unknownFields(given[key], kept[key], [...path, key])
      : { path: [...path, key], meant: Object.keys(kept).find((field) => isSlipFor(key, field)) },
  );
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

/** The same but for case, or for one letter added, dropped, changed or swapped. */
function isSlipFor(typed: string, field: string): boolean {
  const a = typed.toLowerCase();
  const b = field.toLowerCase();
  if (a === b) return true;
  if (b.length < 3) return false;
  let same = 0;
  while (a[same] === b[same]) same++;
  const restMatches = (skipA: number, skipB: number): boolean =>
    a.slice(same + skipA) === b.slice(same + skipB);
  const swapped = a[same] === b[same + 1] && a[same + 1] === b[same] && restMatches(2, 2);
  return swapped || restMatches(1, 0) || restMatches(0, 1) || restMatches(1, 1);
}
