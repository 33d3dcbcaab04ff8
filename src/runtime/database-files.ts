import { randomInt } from "node:crypto";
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
import type { Database } from "better-sqlite3";
import { UserError } from "../language/user-error.ts";
import { errorCode } from "./faults.ts";

// What SQLite doesn't notice about its own files. The offsets are from https://sqlite.org/fileformat.html.

const HEADER = { magic: "SQLite format 3\0", pageSize: 16, writeVersion: 18, userVersion: 60, length: 100 };
const LOG = { header: 32, frameHeader: 24 };
const WITHOUT_LOG = 1;
const STAMPS = 2 ** 16;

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

function isHeader(bytes: Buffer): boolean {
  return bytes.toString("latin1").startsWith(HEADER.magic);
}

function headerOf(path: string): Buffer | undefined {
  const header = sizeOf(path) >= HEADER.length ? readAt(path, 0, HEADER.length) : undefined;
  return header && isHeader(header) ? header : undefined;
}

/** The pages in a database's log: each one's number, and as much of its start as a header takes. */
function* loggedPages(path: string, header: Buffer): Generator<{ number: number; start: Buffer }> {
  const log = `${path}-wal`;
  const frameSize = LOG.frameHeader + header.readUInt16BE(HEADER.pageSize);
  for (let at = LOG.header; at < sizeOf(log); at += frameSize) {
    const frame = readAt(log, at, LOG.frameHeader + HEADER.length);
    yield { number: frame.readUInt32BE(), start: frame.subarray(LOG.frameHeader) };
  }
}

/**
 * Gives the file and its log a new stamp in common, which tells them from a copy made before this start.
 * `user_version` holds the next stamp and the present one, so that the file has each before the log uses it.
 */
export function stampLog(client: Database): void {
  const present = Number(client.pragma("user_version", { simple: true })) % STAMPS;
  const next = randomInt(1, STAMPS / 2);
  client.pragma(`user_version = ${next * STAMPS + present}`);
  const emptied = client.pragma("wal_checkpoint(TRUNCATE)", { simple: true }) === 0;
  if (emptied) client.pragma(`user_version = ${next * STAMPS + next}`);
}

/** Whether a backup or an earlier copy was put beside the log of another database. SQLite would apply it all the same. */
export function hasStaleLog(path: string): boolean {
  const header = sizeOf(`${path}-wal`) > 0 && headerOf(path);
  if (!header) return false;
  if (header[HEADER.writeVersion] === WITHOUT_LOG) return true;
  const stamps = [header.readUInt16BE(HEADER.userVersion), header.readUInt16BE(HEADER.userVersion + 2)];
  let stale = false;
  for (const { number, start } of loggedPages(path, header)) {
    if (number !== 1 || !isHeader(start)) continue;
    if (stamps.includes(start.readUInt16BE(HEADER.userVersion + 2))) return false;
    stale = true;
  }
  return stale;
}

/** SQLite takes an empty file for a new database and deletes its log, and it reads the missing end of a page as zeros. */
export function isCutShort(path: string): boolean {
  const size = sizeOf(path);
  const header = headerOf(path);
  if (!header) return size > 0 || sizeOf(`${path}-wal`) > 0;
  const pageSize = header.readUInt16BE(HEADER.pageSize);
  if (size % pageSize === 0) return false;
  // A full disk can cut a page that the log still has whole.
  return ![...loggedPages(path, header)].some(({ number }) => number === Math.ceil(size / pageSize));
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
