import { decodeText } from "../../../game/record/decode.ts";
import { list, shorten } from "../../../text/format.ts";
import { type Level, MAX_LEVEL_BYTES } from "../../rules/level.ts";
import { type CheckedLevel, pathText, readLevel } from "../../rules/read-level.ts";
import { keyFor, levelName } from "../../text/names.ts";
import { problemsText } from "../../text/refusals.ts";
import { writeLevel } from "../model/level-file.ts";
import { FindingList } from "../parts/findings.tsx";
import { ask, notify } from "./messages.ts";
import { isUnsaved, level, openLevel, problems, save } from "./session.ts";

const PROBLEMS_SHOWN = 8;

/** Opens a level, after asking if that would lose work. Says whether it did. */
export async function switchTo(next: Level, key?: string): Promise<boolean> {
  const body =
    "This browser could not save it, so its latest changes would be lost. Download it to keep them.";
  if (isUnsaved.value && !(await ask({ title: "Leave the open level?", body, confirm: "Leave it" })))
    return false;
  openLevel(next, "map", key);
  return true;
}

export async function openFile(file: File): Promise<void> {
  const checked = await readFile(file);
  if (!checked.ok) {
    const lines = problemsText(checked.problems, PROBLEMS_SHOWN).split("\n");
    const body = (
      <>
        <ul class="bullets">
          {lines.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
        <p>The open level is as it was.</p>
      </>
    );
    await ask({ title: `Can't open ${shorten(file.name, 60)}`, body });
    return;
  }
  const name = checked.level.name || file.name.replace(/\.\w+$/, "");
  if (!(await switchTo({ ...checked.level, name }))) return;
  save();
  const ignored = list(checked.ignored.map((path) => shorten(pathText(path), 40)));
  const remark = ignored && ` Left out, as the format has no such field: ${ignored}.`;
  notify(`Opened ${levelName({ name })}.${remark}`);
}

async function readFile(file: File): Promise<CheckedLevel> {
  const refuse = (message: string): CheckedLevel => ({ ok: false, problems: [{ path: [], message }] });
  if (file.size > MAX_LEVEL_BYTES) return refuse("is larger than the limit of 1 MB");
  return file.arrayBuffer().then(
    (bytes) => readLevel(decodeText(new Uint8Array(bytes))),
    () => refuse("can't be read: choose a level's JSON file"),
  );
}

export function download(): void {
  if (problems.value.length > 0) {
    void ask({ title: "The bot would refuse this level", body: <FindingList findings={problems.value} /> });
    return;
  }
  const link = document.createElement("a");
  link.download = `${keyFor(level.value.name) || "level"}.json`;
  link.href = URL.createObjectURL(new Blob([writeLevel(level.value)], { type: "application/json" }));
  link.click();
  // Some browsers read the address only once the person has agreed to save.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  notify(`Downloaded ${link.download}. In Discord, /hexbox upload adds it to a server.`);
}
