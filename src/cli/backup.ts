import { existsSync, statSync } from "node:fs";
import { UserError } from "../language/user-error.ts";
import { copyDatabase } from "../runtime/backups.ts";
import { databasePath, inspectDatabase } from "../runtime/database.ts";
import { sizeOf } from "../runtime/database-files.ts";
import { errorCode } from "../runtime/faults.ts";
import { readEnvironment } from "./environment.ts";
import { pathOf } from "./files.ts";

/** The database holds everything; the archive's pictures can be drawn again from it. */
export function backup(argument: string): void {
  const out = pathOf(argument);
  const folder = readEnvironment().GRIDREMIX_DATA;
  if (sizeOf(databasePath(folder)) === 0) {
    throw new UserError(
      `There is no database in ${folder} to back up. Set GRIDREMIX_DATA to the bot's data folder.`,
    );
  }
  const intoFolder = /[\\/]$/.test(out) || (existsSync(out) && statSync(out).isDirectory());
  const path = intoFolder ? databasePath(out) : out;
  if (existsSync(path))
    throw new UserError(`${path} exists already, and a backup overwrites nothing. Give a new name.`);

  inspectDatabase(databasePath(folder), ({ $client }) => {
    try {
      copyDatabase($client, path);
    } catch (error) {
      throw new UserError(
        `Can't write ${path} (${errorCode(error)}). Give a place that this user can write to, with room.`,
      );
    }
  });
  console.log(
    `Backed up to ${path}. To restore it, stop the bot and give that file to \`gridremix restore\`.`,
  );
}
