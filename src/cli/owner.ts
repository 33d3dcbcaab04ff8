import { existsSync, lchownSync, statSync } from "node:fs";
import { backupsFolder, listCopies } from "../runtime/backups.ts";
import { databasePath } from "../runtime/database.ts";
import { lockPath } from "../runtime/database-files.ts";
import { notesFolder } from "../runtime/forgotten.ts";

/** A command that is run with sudo would leave files that the bot's own user can't write. */
export function keepOwner(folder: string): void {
  if (process.getuid?.() !== 0) return;
  const { uid, gid } = statSync(folder);
  const backups = backupsFolder(folder);
  const copies = listCopies(folder).map(({ path }) => path);
  for (const path of [databasePath(folder), lockPath(folder), backups, notesFolder(backups), ...copies])
    if (existsSync(path)) lchownSync(path, uid, gid);
}
