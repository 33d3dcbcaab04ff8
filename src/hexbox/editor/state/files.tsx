import { decodeText } from "../../../game/record/decode.ts";
import { shorten } from "../../../language/strings.ts";
import { list, megabytes } from "../../../text/format.ts";
import type { Level } from "../../rules/level.ts";
import { type CheckedLevel, pathText, readDraft, readUpload, refuseFile } from "../../rules/read-level.ts";
import { keyFor, levelName } from "../../text/names.ts";
import { problemsText } from "../../text/refusals.ts";
import { writeLevel } from "../model/level-file.ts";
import { finishTyping, leaveFields } from "./fields.ts";
import { ask, notify } from "./messages.ts";
import { openLevel, risk, save } from "./saving.ts";
import { level } from "./session.ts";

/** More than the bot takes, so that a draft which has grown too large can be opened and cut down. */
const MAX_DRAFT_BYTES = 16 * 2 ** 20;
const PROBLEMS_SHOWN = 8;

/** Opens a level, after asking if that would lose work. Says whether it did. */
export async function switchTo(next: Level, key?: string): Promise<boolean> {
  finishTyping();
  const body = "This browser has not saved it as it is, so that would be lost. Download it to keep it.";
  if (risk.value && !(await ask({ title: "Leave the open level?", body, confirm: "Leave it" }))) return false;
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
  const name = checked.level.name || file.name.replace(/(\.draft)?\.\w+$/, "");
  if (!(await switchTo({ ...checked.level, name }))) return;
  save();
  const ignored = list(checked.ignored.map((path) => shorten(pathText(path), 40)));
  const remark = ignored && ` Left out, as the format has no such field: ${ignored}.`;
  notify(`Opened ${levelName({ name })}.${remark}`);
}

async function readFile(file: File): Promise<CheckedLevel> {
  if (file.size > MAX_DRAFT_BYTES)
    return refuseFile(`is larger than the limit of ${megabytes(MAX_DRAFT_BYTES)}`);
  return file.arrayBuffer().then(
    (bytes) => readDraft(decodeText(new Uint8Array(bytes))),
    () => refuseFile("can't be read: choose a level's JSON file"),
  );
}

/** The open level, with whatever is being typed, unless another is given. An unfinished one goes as a draft. */
export function download(saved?: Level): void {
  const remark = leaveFields();
  const chosen = saved ?? level.value;
  const text = writeLevel(chosen);
  const isDraft = !readUpload(text).ok;
  const link = document.createElement("a");
  link.download = `${keyFor(chosen.name) || "level"}${isDraft ? ".draft" : ""}.json`;
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.click();
  // Some browsers read the address only once the person has agreed to save.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  const use = isDraft
    ? "It opens here again, but the bot won't take it until its problems are mended."
    : "In Discord, /hexbox upload adds it to a server.";
  notify(`Downloaded ${link.download}. ${remark || use}`);
}
