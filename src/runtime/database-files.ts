import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  openSync,
  readSync,
  statfsSync,
  statSync,
} from "node:fs";
import { join } from "node:path";
import { UserError } from "../language/user-error.ts";
import { errorCode } from "./faults.ts";

// What SQLite doesn't notice about its own files. The offsets are from https://sqlite.org/fileformat.html.

const HEADER = { magic: "SQLite format 3\0", pageSize: 16, writeVersion: 18, length: 100 };
const LOG = { header: 32, frameHeader: 24 };
const WITHOUT_LOG = 1;

export function sizeOf(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.size ?? 0;
}

export function freeBytes(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize;
}

export function lockPath(folder: string): string {
  return join(folder, "gridremix.lock");
}

/** Closing a file drops the process's locks on it, so this is only for a database that the process hasn't open. */
function readAt(path: string, position: number, length: number): Buffer {
  const bytes = Buffer.alloc(length);
  const file = openSync(path, "r");
  try {
    readSync(file, bytes, { position });
    return bytes;
  } finally {
    closeSync(file);
  }
}

function headerOf(path: string): Buffer | undefined {
  const header = sizeOf(path) >= HEADER.length ? readAt(path, 0, HEADER.length) : undefined;
  return header?.toString("latin1").startsWith(HEADER.magic) ? header : undefined;
}

/** A backup is made without a log, so one beside it is another database's. SQLite would apply it all the same. */
export function hasStaleLog(path: string): boolean {
  return sizeOf(`${path}-wal`) > 0 && headerOf(path)?.[HEADER.writeVersion] === WITHOUT_LOG;
}

/** SQLite takes an empty file for a new database and deletes its log, and it reads the missing end of a page as zeros. */
export function isCutShort(path: string): boolean {
  const [size, log] = [sizeOf(path), `${path}-wal`];
  const header = headerOf(path);
  if (!header) return size > 0 || sizeOf(log) > 0;
  const pageSize = header.readUInt16BE(HEADER.pageSize);
  if (size % pageSize === 0) return false;
  // A full disk can cut a page that the log still has whole.
  for (let at = LOG.header; at < sizeOf(log); at += LOG.frameHeader + pageSize)
    if (readAt(log, at, 4).readUInt32BE() === Math.ceil(size / pageSize)) return false;
  return true;
}

/** SQLite opens a file that it may not write for reading, and fails only at the first remix. */
export function checkWritable(paths: readonly string[]): void {
  for (const path of paths.filter(existsSync)) {
    try {
      accessSync(path, constants.R_OK | constants.W_OK);
    } catch (error) {
      throw new UserError(
        `This user can't write to ${path} (${errorCode(error)}). Give the data folder and all in it to the user that runs the bot.`,
      );
    }
  }
}

/** Changes when the database or its log is deleted, moved or replaced. An open database carries on without noticing. */
export function identityOf(path: string): string {
  return [path, `${path}-wal`]
    .map((file) => statSync(file, { bigint: true, throwIfNoEntry: false })?.ino)
    .join();
}
