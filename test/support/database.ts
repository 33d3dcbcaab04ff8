// Migrating and waiting for the disk cost more than most tests' own work. Tests that start a process do both.
import { readFileSync, writeFileSync } from "node:fs";
import { databasePath, openDatabase } from "../../src/runtime/database.ts";
import { temporaryFolder } from "./folder.ts";

let migrated: Buffer | undefined;

/** A temporary folder with an empty database. */
export function dataFolder() {
  const folder = temporaryFolder();
  if (migrated) writeFileSync(databasePath(folder), migrated);
  else {
    openDatabase(folder).close();
    migrated = readFileSync(databasePath(folder));
  }
  return folder;
}

/** Only a power cut would show the difference. */
export function skipDiskWaits({ db }) {
  db.$client.pragma("synchronous = OFF");
}
