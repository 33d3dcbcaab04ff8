import { decodeText } from "../../../game/record/decode.ts";
import { english } from "../../../language/markup.ts";
import { shorten } from "../../../language/strings.ts";
import { allOf } from "../../../language/text.ts";
import type { Level } from "../../rules/level.ts";
import { type CheckedLevel, pathText, readDraft, readUpload, refuseFile } from "../../rules/read-level.ts";
import { keyFor, levelName } from "../../text/names.ts";
import { problemLines } from "../../text/refusals.ts";
import { writeLevel } from "../model/level-file.ts";
import { finishTyping, leaveFields } from "./fields.ts";
import { askInDialog, notify } from "./messages.ts";
import { openLevel, risk, save } from "./saving.ts";
import { level } from "./session.ts";

/** More than the bot takes, so that a draft which has grown too large can be opened and cut down. */
const MAX_DRAFT_BYTES = 16 * 2 ** 20;
const PROBLEMS_SHOWN = 8;

/** Opens a level, after asking if that would lose work. Says whether it did. */
export async function switchTo(next: Level, key?: string): Promise<boolean> {
  finishTyping();
  const body = "This browser has not saved it as it is, so that would be lost. Download it to keep it.";
  if (risk.value && !(await askInDialog({ title: "Leave the open level?", body, confirm: "Leave it" })))
    return false;
  await openLevel(next, "map", key);
  return true;
}

export async function openFile(file: File): Promise<void> {
  const checked = await readFile(file);
  if (!checked.ok) {
    const lines = problemLines(checked.problems, PROBLEMS_SHOWN).map(english);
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
    await askInDialog({ title: `Can't open ${shorten(file.name, 60)}`, body });
    return;
  }
  const name = checked.level.name || file.name.replace(/(\.draft)?\.\w+$/, "");
  if (!(await switchTo({ ...checked.level, name }))) return;
  save();
  const ignored = english(allOf(checked.ignored.map((path) => shorten(pathText(path), 40))));
  const remark = ignored && ` Left out, as the format has no such field: ${ignored}.`;
  notify(`Opened ${english(levelName({ name }))}.${remark}`);
}

async function readFile(file: File): Promise<CheckedLevel> {
  if (file.size > MAX_DRAFT_BYTES) return refuseFile({ code: "tooLarge", mostBytes: MAX_DRAFT_BYTES });
  const text = await file.arrayBuffer().then(
    (bytes) => decodeText(new Uint8Array(bytes)),
    () => undefined,
  );
  return text === undefined ? refuseFile({ code: "file", fault: "notText" }) : readDraft(text);
}

/** The open level, with whatever is being typed, unless another is given. An unfinished one goes as a draft. */
export function saveAsFile(saved?: Level): void {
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
