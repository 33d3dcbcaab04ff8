import { readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import type { Logger } from "pino";
import { databasePath } from "../runtime/database.ts";
import { freeBytes, sizeOf } from "../runtime/database-files.ts";
import type { Next } from "../runtime/keyed-queue.ts";
import { KeyedQueue } from "../runtime/keyed-queue.ts";

/** Going well under the cap keeps the folder from being read again at once. */
const TRIM_TO = 0.9;
/** The database's room: to grow, to be backed up, and to be rebuilt, which takes twice its size. */
const ROOM = { bytes: 256 * 2 ** 20, databases: 3, margin: 32 * 2 ** 20 };

/** Keeps the archive under a size and out of the database's room, by deleting its oldest pictures. `/board` draws them again. */
export class ArchiveCap {
  readonly #dataFolder: string;
  readonly #folder: string;
  readonly #maxBytes: number;
  /** Never below the real size. Unknown until the folder has been read. */
  #bytes = Number.POSITIVE_INFINITY;
  #addedMeanwhile = 0;
  readonly queue: KeyedQueue<"archive">;

  constructor(dataFolder: string, megabytes: number, log: Logger) {
    this.#dataFolder = dataFolder;
    this.#folder = join(dataFolder, "archive");
    this.#maxBytes = megabytes * 2 ** 20;
    this.queue = new KeyedQueue(() => this.#trim(), log);
  }

  noteAdded(bytes: number): void {
    this.#bytes += bytes;
    this.#addedMeanwhile += bytes;
    if (this.#isTooLarge()) this.queue.wake("archive");
  }

  #lackingRoom(): number {
    const database = sizeOf(databasePath(this.#dataFolder));
    return ROOM.bytes + ROOM.databases * database - freeBytes(this.#dataFolder);
  }

  #isTooLarge(): boolean {
    return this.#bytes > this.#maxBytes || (this.#bytes > 0 && this.#lackingRoom() > 0);
  }

  async #trim(): Promise<Next> {
    if (!this.#isTooLarge()) return "done";
    this.#addedMeanwhile = 0;
    const files: { path: string; size: number; mtimeMs: number }[] = [];
    // A season may be deleted while its folder is read.
    for (const name of await readdir(this.#folder, { recursive: true }).catch(() => [])) {
      const path = join(this.#folder, name);
      const found = name.endsWith(".png") && (await stat(path).catch(() => undefined));
      if (found) files.push({ path, size: found.size, mtimeMs: found.mtimeMs });
    }
    let bytes = files.reduce((sum, { size }) => sum + size, 0);
    const lacking = this.#lackingRoom();
    const goal = Math.min(
      bytes > this.#maxBytes ? this.#maxBytes * TRIM_TO : bytes,
      lacking > 0 ? bytes - lacking - ROOM.margin : bytes,
    );
    for (const { path, size } of files.sort(
      (a, b) => a.mtimeMs - b.mtimeMs || a.path.localeCompare(b.path),
    )) {
      if (bytes <= goal) break;
      await rm(path, { force: true });
      bytes -= size;
    }
    this.#bytes = bytes + this.#addedMeanwhile;
    return this.#bytes > this.#maxBytes ? 0 : "done";
  }
}
