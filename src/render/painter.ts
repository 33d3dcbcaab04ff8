import { availableParallelism } from "node:os";
import PQueue from "p-queue";
import { isQuickGame } from "../game/quick.ts";
import type { Attachment } from "../language/message.ts";
import { say } from "../language/text.ts";
import { UserError } from "../language/user-error.ts";
import type { Task } from "../runtime/workers.ts";
import { AT_ONCE, Easel } from "./easel.ts";
import { areaAround, shownCells } from "./map/view.ts";
import type { Details, PictureName, PictureRequest } from "./pictures.ts";
import type { Scene } from "./scene.ts";
import { textMap } from "./text-map.ts";

const DRAW: Task<PictureRequest, Attachment> = { file: "render/pictures.js" };

/** Who waits for a picture. Nobody does for the last two, which take turns in the background. */
export type Purpose = "post" | "reply" | "archive" | "pin";

/**
 * The highest goes first. `live` is any picture of a quick game, whose players all wait for each. A whole board that was
 * asked for can take a hundred times as long as a preview.
 */
const PRIORITIES = { live: 4, post: 3, reply: 2, wholeBoard: 1, background: 0 };

/**
 * How much people may have waiting, in tiles, which is what time and memory grow with: a few seconds' work.
 * Each kind has a limit of its own, so that none turns another away. The others need no limit,
 * since each channel or server waits for its last.
 */
const MOST_WAITING_TILES = 250_000;
/** What any picture costs, and the share of the board that one of something else still copies to the thread. */
const LEAST_TILES = 500;
const COPYING_SHARE = 0.1;
/** About what a picture costs that is drawn whole on a canvas. */
const CANVAS_TILES = 5000;

/** The main thread and long jobs take a core each. Discord's limits bind before a third easel would help. */
const CORES_FOR_TWO_EASELS = 4;

type Reply = "live" | "reply" | "wholeBoard";

/** Pictures are most of a busy bot's work. This decides which is drawn next, and on which thread. */
export class Painter {
  readonly #closeUps = new Easel();
  /** Whole boards share little of their cache with other pictures, so they lose nothing on a thread of their own. */
  readonly #boards: Easel;
  /** It leaves a place on the easel for a picture that someone waits for. */
  readonly #background = new PQueue({ concurrency: AT_ONCE - 1 });
  readonly #waiting: Record<Reply, { pictures: number; tiles: number }> = {
    live: { pictures: 0, tiles: 0 },
    reply: { pictures: 0, tiles: 0 },
    wholeBoard: { pictures: 0, tiles: 0 },
  };

  constructor(cores = availableParallelism()) {
    this.#boards = cores >= CORES_FOR_TWO_EASELS ? new Easel() : this.#closeUps;
  }

  async draw<Name extends PictureName>(
    purpose: Purpose,
    name: Name,
    scene: Scene,
    ...details: Details<Name>
  ): Promise<Attachment> {
    // A season's view is a scene with more to it, which needn't cross and may not be able to.
    const data = Object.fromEntries(Object.entries(scene).filter(([, value]) => typeof value !== "function"));
    const request = { name, scene: data as unknown as Scene, details };
    return { ...(await this.#inTurn(purpose, request)), asText: asText(request) };
  }

  /** A reply's picture for another game, which has its own task. */
  drawOther<Input>(task: Task<Input, Attachment>, input: Input): Promise<Attachment> {
    return this.#ifRoom("reply", CANVAS_TILES, () => this.#closeUps.run(task, input, PRIORITIES.reply));
  }

  #inTurn(purpose: Purpose, request: PictureRequest): Promise<Attachment> {
    const isLive = isQuickGame(request.scene.state);
    const isBoard = request.name === "board";
    const easel = isBoard ? this.#boards : this.#closeUps;
    const drawAs = (kind: keyof typeof PRIORITIES): Promise<Attachment> =>
      easel.run(DRAW, request, PRIORITIES[kind]);
    if (purpose === "post") return drawAs(isLive ? "live" : "post");
    if (purpose !== "reply") return this.#background.add(() => drawAs("background"));
    const kind = isLive ? "live" : isBoard ? "wholeBoard" : "reply";
    return this.#ifRoom(kind, costInTiles(request), () => drawAs(kind));
  }

  async #ifRoom(kind: Reply, tiles: number, draw: () => Promise<Attachment>): Promise<Attachment> {
    const waiting = this.#waiting[kind];
    if (waiting.tiles + tiles > MOST_WAITING_TILES) {
      const busy = kind === "wholeBoard" ? kind : "reply";
      throw new UserError(say(`pictures.busy.${busy}`, { count: waiting.pictures }));
    }
    waiting.pictures++;
    waiting.tiles += tiles;
    try {
      return await draw();
    } finally {
      waiting.pictures--;
      waiting.tiles -= tiles;
    }
  }

  /** Resolves once fewer pictures than this are waiting at each easel. The background's backlog holds nothing up. */
  async fewerThan(waiting: number): Promise<void> {
    for (const { queue } of [this.#closeUps, this.#boards]) await queue.onSizeLessThan(waiting);
  }

  async close(): Promise<void> {
    await Promise.all([...new Set([this.#closeUps, this.#boards])].map((easel) => easel.close()));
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
