import { Worker } from "node:worker_threads";
import PQueue from "p-queue";
import { MINUTE } from "../game/vocabulary.ts";
import { packagePath } from "../paths.ts";
import type { Attachment } from "../text/message.ts";
import { UserError } from "../user-error.ts";
import type { PackedRecord } from "./pack-record.ts";
import type { Job, TimelapseJob } from "./worker.ts";

/** People's requests that may wait at once. Posts are bounded by their channels, and let people go first. */
const MAX_REQUESTS = 8;
const TIME_LIMIT = 2 * MINUTE;
const HEAP_LIMIT_MB = 768;

/** Long work, off the main thread: one worker at a time, which ends with its job and so frees its memory. */
export class Jobs {
  readonly #folder: string;
  readonly #queue = new PQueue({ concurrency: 1 });
  #worker: Worker | undefined;
  closed = false;

  constructor(folder: string) {
    this.#folder = folder;
  }

  async timelapse(
    order: Omit<TimelapseJob, "kind" | "folder">,
    origin: "request" | "post",
  ): Promise<Attachment> {
    const gif = await this.#enqueue<Attachment>(
      { kind: "timelapse", folder: this.#folder, ...order },
      origin,
    );
    return { ...gif, data: Buffer.from(gif.data) };
  }

  /** Replays a record, and gives the rows to store or the reason why not. */
  packRecord(record: Uint8Array, now: number): Promise<PackedRecord | { refused: string }> {
    return this.#enqueue({ kind: "import", record, now }, "request");
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.#worker?.terminate();
  }

  #enqueue<Result>(job: Job, origin: "request" | "post"): Promise<Result> {
    const priority = origin === "request" ? 1 : 0;
    if (priority > 0 && this.#queue.sizeBy({ priority }) >= MAX_REQUESTS) {
      throw new UserError(
        "I'm working through a lot of timelapses and imports. Please try again in a minute.",
      );
    }
    return this.#queue.add(() => this.#run<Result>(job), { priority });
  }

  #run<Result>(job: Job): Promise<Result> {
    const stopped = new UserError("I'm restarting. Please try again in a minute.");
    if (this.closed) return Promise.reject(stopped);
    const tooHeavy = new UserError(
      `That takes more than the limit of ${TIME_LIMIT / MINUTE} minutes or ${HEAP_LIMIT_MB} MB of memory. Try a shorter stretch.`,
    );
    const worker = new Worker(packagePath("dist/season/worker.js"), {
      workerData: job,
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: HEAP_LIMIT_MB },
    });
    this.#worker = worker;
    const timer = setTimeout(() => worker.terminate(), TIME_LIMIT);
    return new Promise((resolve, reject) => {
      worker.once("message", resolve);
      worker.once("error", (error: NodeJS.ErrnoException) =>
        reject(error.code === "ERR_WORKER_OUT_OF_MEMORY" ? tooHeavy : error),
      );
      worker.once("exit", () => {
        clearTimeout(timer);
        reject(this.closed ? stopped : tooHeavy);
      });
    });
  }
}
