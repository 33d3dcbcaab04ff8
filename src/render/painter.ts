import PQueue from "p-queue";
import type { Attachment } from "../language/message.ts";
import { say } from "../language/text.ts";
import { UserError } from "../language/user-error.ts";
import type { Task } from "../runtime/workers.ts";
import { isThreadDeath, received, WorkerThread } from "../runtime/workers.ts";
import { areaAround, shownCells } from "./map/view.ts";
import type { Details, PictureName, PictureRequest } from "./pictures.ts";
import type { Scene } from "./scene.ts";
import { textMap } from "./text-map.ts";

const DRAW: Task<PictureRequest, Attachment> = { file: "render/pictures.js" };

/** Who waits for a picture. */
export type Purpose = "post" | "reply" | "pin";

/** The highest goes first. A whole board that was asked for can take a hundred times as long as a preview. */
const PRIORITIES = { post: 3, reply: 2, wholeBoard: 1, pin: 0 };

/**
 * How much people may have waiting, in tiles, which is what time and memory grow with: a few seconds' work.
 * Whole boards have a limit of their own, so that they never turn a preview away. Posts and pins need none,
 * since each channel waits for its last.
 */
const MOST_WAITING_TILES = 250_000;
/** What any picture costs, and the share of the board that one of something else still copies to the thread. */
const LEAST_TILES = 500;
const COPYING_SHARE = 0.1;
const IDLE_MS = 20_000;

/** One is drawn while another is compressed. More would only hold more memory. */
const AT_ONCE = 2;

/** Pictures are most of a busy bot's work, so one thread draws them all and keeps their caches. */
export class Painter {
  // A small heap is collected sooner, and the pixels that hang from it with it.
  readonly #thread = new WorkerThread({
    heapMb: 256,
    youngHeapMb: 6,
    idleTimeout: IDLE_MS,
    atOnce: AT_ONCE,
  });
  readonly #queue = new PQueue({ concurrency: AT_ONCE });
  readonly #waiting = { reply: { pictures: 0, tiles: 0 }, wholeBoard: { pictures: 0, tiles: 0 } };

  async draw<Name extends PictureName>(
    purpose: Purpose,
    name: Name,
    scene: Scene,
    ...details: Details<Name>
  ): Promise<Attachment> {
    // A season's view is a scene with more to it, which needn't cross and may not be able to.
    const data = Object.fromEntries(Object.entries(scene).filter(([, value]) => typeof value !== "function"));
    const request = { name, scene: data as unknown as Scene, details };
    const picture = await (purpose === "reply"
      ? this.#reply(request)
      : this.#enqueue(request, PRIORITIES[purpose]));
    return { ...received(picture), asText: asText(request) };
  }

  async #reply(request: PictureRequest): Promise<Attachment> {
    const kind = request.name === "board" ? "wholeBoard" : "reply";
    const waiting = this.#waiting[kind];
    const tiles = costInTiles(request);
    if (waiting.tiles + tiles > MOST_WAITING_TILES) {
      throw new UserError(say(`pictures.busy.${kind}`, { count: waiting.pictures }));
    }
    waiting.pictures++;
    waiting.tiles += tiles;
    try {
      return await this.#enqueue(request, PRIORITIES[kind]);
    } finally {
      waiting.pictures--;
      waiting.tiles -= tiles;
    }
  }

  #enqueue(request: PictureRequest, priority: number): Promise<Attachment> {
    const run = (): Promise<Attachment> => this.#thread.run(DRAW, request);
    // The thread may have died of another picture, so each gets one more try.
    return this.#queue.add(
      () => run().catch((error: unknown) => (isThreadDeath(error) ? run() : Promise.reject(error))),
      { priority },
    );
  }

  /** Resolves once fewer pictures than this are waiting. */
  fewerThan(waiting: number): Promise<void> {
    return this.#queue.onSizeLessThan(waiting);
  }

  close(): Promise<void> {
    return this.#thread.close();
  }
}

function costInTiles({ name, scene: { state }, details }: PictureRequest): number {
  const { board } = state;
  const whole = board.width * board.height;
  const area = name === "zoom" ? areaAround(board, shownCells((details as Details<"zoom">)[0])) : undefined;
  const drawn = name === "board" ? whole : area ? area.width * area.height : 0;
  return Math.ceil(Math.max(LEAST_TILES, drawn, whole * COPYING_SHARE));
}

function asText({ name, scene, details }: PictureRequest): Attachment["asText"] {
  if (name === "board") return (color) => textMap(scene, { color });
  if (name !== "zoom") return undefined;
  const [options] = details as Details<"zoom">;
  return (color) => textMap(scene, { color, focus: shownCells(options), numbered: options.numbered });
}
