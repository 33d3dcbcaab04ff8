import { existsSync, readFileSync, rmSync } from "node:fs";
import type { Logger } from "pino";
import { count } from "../language/english.ts";
import { type Copy, copyDatabase, dropPartialCopies, listCopies } from "../runtime/backups.ts";
import {
  Damaged,
  databasePath,
  inspectDatabase,
  replaceDatabase,
  scratchFolder,
} from "../runtime/database.ts";
import { emptySpentNotes } from "../runtime/forgotten.ts";
import { forgetInFolder } from "./forget-offline.ts";
import { keepOwner } from "./owner.ts";

/** Takes a person out of every copy that gridremix made, also beside a running bot. Gives lines for the host. */
export async function forgetInBackups(folder: string, log: Logger, userId: string): Promise<string[]> {
  // A backup under way may have read them. Without its file it fails, and is made again.
  dropPartialCopies(folder);
  const lines: string[] = [];
  let cleared = 0;
  try {
    const copies = listCopies(folder);
    for (const copy of copies) {
      const database = copies.find(({ number, suffix }) => number === copy.number && suffix === "");
      if (database && database !== copy) continue;
      const outcome = database ? await rewrite(folder, log, userId, copy) : "unreadable";
      if (outcome === "cleared") cleared++;
      if (outcome !== "unreadable") continue;
      for (const { path } of copies.filter(({ number }) => number === copy.number)) {
        if (!existsSync(path) || !readFileSync(path).includes(userId)) continue;
        rmSync(path);
        lines.push(`Deleted ${path}, which held them and was too damaged to change.`);
      }
    }
    emptySpentNotes(folder, userId);
  } finally {
    keepOwner(folder);
  }
  return cleared > 0 ? [`Forgotten in ${count(cleared, "backup")} too.`, ...lines] : lines;
}

/** It works on a copy, so that a kill leaves the backup whole. */
async function rewrite(
  folder: string,
  log: Logger,
  userId: string,
  { path, occasion }: Copy,
): Promise<"cleared" | "absent" | "unreadable"> {
  const work = scratchFolder(folder);
  try {
    rmSync(work, { recursive: true, force: true });
    inspectDatabase(path, ({ $client }) => copyDatabase($client, databasePath(work)));
    const held = await forgetInFolder(work, log, userId);
    // What a restore set aside was copied byte for byte, with deleted rows in its unused room.
    if (held || occasion === "before-restore") replaceDatabase(path, databasePath(work));
    return held ? "cleared" : "absent";
  } catch (error) {
    if (error instanceof Damaged) return "unreadable";
    throw error;
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
}
