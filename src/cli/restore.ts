import { copyFileSync, existsSync, renameSync, rmSync, statSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import type { Logger } from "pino";
import { count } from "../language/english.ts";
import { english } from "../language/markup.ts";
import { megabytes } from "../language/text.ts";
import { UserError } from "../language/user-error.ts";
import { backupsFolder, copyDatabase, listBackups, newCopyPath } from "../runtime/backups.ts";
import {
  databasePath,
  inspectDatabase,
  lockFolder,
  replaceDatabase,
  scratchFolder,
} from "../runtime/database.ts";
import { sizeOf } from "../runtime/database-files.ts";
import { errorCode, isDiskFault } from "../runtime/faults.ts";
import { forgottenSince, markForgetting } from "../runtime/forgotten.ts";
import { lastMigration } from "../runtime/migrate.ts";
import { readEnvironment } from "./environment.ts";
import { pathOf } from "./files.ts";
import { forgetInFolder } from "./forget-offline.ts";
import { makeLog } from "./log.ts";
import { keepOwner } from "./owner.ts";

export async function restore(argument: string | undefined): Promise<void> {
  const environment = readEnvironment();
  const folder = environment.GRIDREMIX_DATA;
  if (argument === undefined) return console.log(describeBackups(folder));
  const listed = listBackups(folder).find(({ path }) => basename(path) === argument);
  const file = listed?.path ?? resolve(pathOf(argument));
  if (!statSync(file, { throwIfNoEntry: false })?.isFile())
    throw new UserError(`There is no file ${file}. \`gridremix restore\` lists the backups.`);

  const lock = lockFolder(folder);
  try {
    const copy = databasePath(scratchFolder(folder));
    checkAndCopy(file, copy);
    const forgotten = await forgetAgain(folder, file, copy, makeLog(environment));
    const aside = setAside(folder);
    replaceDatabase(databasePath(folder), copy);
    console.log([`Restored ${file}.`, ...aside, ...forgotten, "Start the bot."].join("\n"));
  } catch (error) {
    if (!isDiskFault(error)) throw error;
    throw new UserError(
      `Can't restore into ${folder} (${errorCode(error)}). Run this as the bot's user, with room for both databases.`,
    );
  } finally {
    rmSync(scratchFolder(folder), { recursive: true, force: true });
    lock.close();
    keepOwner(folder);
  }
}

function describeBackups(folder: string): string {
  const lines = listBackups(folder).map(
    ({ path }) => `  ${basename(path)}  ${english(megabytes(sizeOf(path)))}`,
  );
  if (lines.length === 0)
    return `There are no backups in ${backupsFolder(folder)}. For one of your own: gridremix restore FILE`;
  return [
    `Backups in ${backupsFolder(folder)}, newest first:`,
    ...lines,
    "To restore one, stop the bot and run: gridremix restore NAME",
  ].join("\n");
}

function checkAndCopy(file: string, copy: string): void {
  inspectDatabase(file, ({ $client }) => {
    if (!lastMigration($client)) throw new UserError(`${file} is empty, so nothing was restored.`);
    copyDatabase($client, copy);
  });
}

/** With nobody to forget, the copy isn't upgraded, so that the release that made it can still open it. */
async function forgetAgain(folder: string, file: string, copy: string, log: Logger): Promise<string[]> {
  const places = [...new Set([backupsFolder(folder), dirname(file)])];
  const notes = inspectDatabase(copy, (db) => places.flatMap((place) => forgottenSince(db, place)));
  const people = new Set<string>();
  for (const { id, person } of notes) {
    if (!person) continue;
    if (await forgetInFolder(dirname(copy), log, person.userId, person.guildId)) people.add(person.userId);
    inspectDatabase(copy, (db) => markForgetting(db, id));
  }
  const lines =
    people.size > 0
      ? [
          `Forgot ${count(people.size, "user")} again, who had asked for that since. That took upgrading the database to this release.`,
        ]
      : [];
  // The listed backups hold nobody whose note is empty.
  if (listBackups(folder).some(({ path }) => path === file)) return lines;
  const unknown = notes.filter(({ person }) => !person).length;
  if (unknown > 0) {
    lines.push(
      `This backup is older than ${count(unknown, "request")} to be forgotten, and the bot no longer knows whose. They are back until you run \`gridremix forget\` for each, or they press Forget me.`,
    );
  } else if (!existsSync(backupsFolder(folder))) {
    lines.push(
      "If anyone was forgotten after this backup was made, they are back. Run `gridremix forget` for each.",
    );
  }
  return lines;
}

/** As it is, since it may be damaged. It is copied, so that a kill never leaves the folder without a database. */
function setAside(folder: string): string[] {
  const path = databasePath(folder);
  const suffixes = ["-wal", ""].filter((suffix) => sizeOf(path + suffix) > 0);
  if (suffixes.length === 0) return [];
  const aside = newCopyPath(folder, "before-restore");
  for (const suffix of suffixes) {
    copyFileSync(path + suffix, `${aside}.part`);
    renameSync(`${aside}.part`, aside + suffix);
  }
  return [`What it replaces is kept for a week, as ${aside}${suffixes.at(-1)}.`];
}
