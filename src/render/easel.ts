import PQueue from "p-queue";
import type { Attachment } from "../language/message.ts";
import { isThreadDeath, received, type Task, WorkerThread } from "../runtime/workers.ts";

/** A whole board pauses between its strips, which lets other pictures by. More would only hold more memory. */
export const AT_ONCE = 3;
const IDLE_MS = 20_000;

/** A thread that draws and keeps its own caches, and the pictures that wait for it. */
export class Easel {
  // A small heap is collected sooner, and the pixels that hang from it with it.
  readonly #thread = new WorkerThread({
    heapMb: 256,
    youngHeapMb: 6,
    idleTimeout: IDLE_MS,
    atOnce: AT_ONCE,
  });
  readonly queue = new PQueue({ concurrency: AT_ONCE });

  async run<Input>(task: Task<Input, Attachment>, input: Input, priority: number): Promise<Attachment> {
    const run = (): Promise<Attachment> => this.#thread.run(task, input);
    // The thread may have died of another picture, so each gets one more try.
    const runTwice = (): Promise<Attachment> =>
      run().catch((error: unknown) => (isThreadDeath(error) ? run() : Promise.reject(error)));
    return received(await this.queue.add(runTwice, { priority }));
  }

  close(): Promise<void> {
    return this.#thread.close();
  }
}
