import PQueue from "p-queue";
import { say } from "../language/text.ts";
import { UserError } from "../language/user-error.ts";
import { errorCode } from "./faults.ts";
import { type Task, WorkerThread } from "./workers.ts";

/** People who may wait at once, for one job each: so few that the last is answered within an interaction's 15 minutes. */
const MAX_REQUESTS = 6;
const LIMIT_MINUTES = 2;
const HEAP_LIMIT_MB = 768;
/** A job that follows another finds its code compiled. */
const IDLE_MS = 2000;

/** Long work, off the main thread and one job at a time. */
export class Jobs {
  readonly #thread = new WorkerThread({
    heapMb: HEAP_LIMIT_MB,
    youngHeapMb: 12,
    idleTimeout: IDLE_MS,
    nice: 7,
  });
  readonly #running = new PQueue({ concurrency: 1 });
  /** Each lets one job through at a time, so people and posts take turns and neither can starve the other. */
  readonly #lines = { people: new PQueue({ concurrency: 1 }), posts: new PQueue({ concurrency: 1 }) };
  readonly #askers = new Set<string>();

  get closed(): boolean {
    return this.#thread.closed;
  }

  /** `asker` is the person who waits for it; a post has none. The input is fetched only once it has a place. */
  async run<Input, Output>(
    task: Task<Input, Output>,
    prepare: () => Input | Promise<Input>,
    asker?: string,
  ): Promise<Output> {
    const enqueue = async (line: PQueue): Promise<Output> => {
      const input = await prepare();
      return line.add(() => this.#running.add(() => this.#run(task, input)));
    };
    if (asker === undefined) return enqueue(this.#lines.posts);
    if (this.#askers.has(asker)) throw new UserError(say("plumbing.job.oneEach"));
    if (this.#askers.size >= MAX_REQUESTS) {
      throw new UserError(say("plumbing.job.crowded"));
    }
    this.#askers.add(asker);
    return enqueue(this.#lines.people).finally(() => this.#askers.delete(asker));
  }

  close(): Promise<void> {
    return this.#thread.close();
  }

  async #run<Input, Output>(task: Task<Input, Output>, input: Input): Promise<Output> {
    const overtime = new AbortController();
    const timer = setTimeout(() => overtime.abort(), LIMIT_MINUTES * 60_000);
    try {
      return await this.#thread.run(task, input, overtime.signal);
    } catch (error) {
      if (this.closed) throw new UserError(say("plumbing.restarting"));
      if (!overtime.signal.aborted && errorCode(error) !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
      throw new UserError(say("plumbing.job.tooBig", { minutes: LIMIT_MINUTES, megabytes: HEAP_LIMIT_MB }));
    } finally {
      clearTimeout(timer);
    }
  }
}
