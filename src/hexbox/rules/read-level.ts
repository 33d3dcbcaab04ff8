import { type Level, levelSchema, MAX_LEVEL_BYTES } from "./level.ts";
import { crossFieldProblems, type FieldPath, type Problem } from "./level-problems.ts";

/** `ignored` lists the fields that the format doesn't have, such as an author's notes. */
export type CheckedLevel =
  { ok: true; level: Level; ignored: FieldPath[] } | { ok: false; problems: Problem[] };

/** Reads the text of a level file. */
export function readLevel(text: string): CheckedLevel {
  const refuse = (message: string): CheckedLevel => ({ ok: false, problems: [{ path: [], message }] });
  if (new TextEncoder().encode(text).length > MAX_LEVEL_BYTES)
    return refuse("is larger than the limit of 1 MB");
  // `trim` also drops a byte order mark.
  const json = text.trim();
  if (!json) return refuse('is empty: it needs at least "map" and "place"');
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch (error) {
    return refuse(`is not valid JSON: ${withLineNumber(error, text)}`);
  }
  return checkLevel(data);
}

/** Fills in the defaults, or lists the problems. Those between fields show once each field is sound. */
export function checkLevel(data: unknown): CheckedLevel {
  const parsed = levelSchema.safeParse(data);
  if (!parsed.success) {
    const problems = parsed.error.issues.map(({ path, message }) => ({
      path: path.filter((key) => typeof key !== "symbol"),
      message,
    }));
    return { ok: false, problems };
  }
  const unknown = unknownFields(data, parsed.data, []);
  const typos = unknown.flatMap(({ path, meant }) =>
    meant ? { path, message: `is not a field: did you mean "${meant}"?` } : [],
  );
  const problems = [...typos, ...crossFieldProblems(parsed.data)];
  if (problems.length) return { ok: false, problems };
  return { ok: true, level: parsed.data, ignored: unknown.map(({ path }) => path) };
}

/** As in `units.knight.abilities[0]`. */
export function pathText(path: FieldPath): string {
  return path.map((key, index) => (typeof key === "number" ? `[${key}]` : index ? `.${key}` : key)).join("");
}

function withLineNumber(error: unknown, text: string): string {
  const message = error instanceof Error ? error.message : String(error);
  const [, cause, position] = /^(.*?)(?: in JSON)? at position (\d+)/.exec(message) ?? [];
  if (!position) return message.replace(/\s+/g, " ");
  const skipped = text.length - text.trimStart().length;
  return `${cause}, on line ${text.slice(0, skipped + Number(position)).split(/\r\n?|\n/).length}`;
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
