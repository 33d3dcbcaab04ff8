import { GifEncoder } from "@napi-rs/canvas";
import { sealedBlocks } from "../../src/game/board.ts";
import { evolve } from "../../src/game/evolve.ts";
import { boardDrawing, boardPicture } from "../../src/render/board-picture.ts";
import { newPicture } from "../../src/render/canvas.ts";
import { completeLooks } from "../../src/render/colors.ts";
import { drawPieces } from "../../src/render/piece.ts";
import { makeTimelapse } from "../../src/render/timelapse.ts";
import { decodeGif, fixture, staged } from "../render/support.ts";

const BOARD = { firstStep: 2000, warmUp: 150, timed: 120, baselineEvery: 6 };
const GIF_SLICE = { firstFrame: 100, frames: 20 };

async function timed<Result>(work: () => Result | Promise<Result>) {
  const start = performance.now();
  const result = await work();
  return { ms: performance.now() - start, result };
}

function median(values: number[]) {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/** The long season has 23 players and one block that stays sealed, where a 24th is seated. */
function stepsWith24Players() {
  const { scene: last, steps } = staged(fixture("long"));
  const seated = sealedBlocks(last.state.board).map(
    (block) => ({ type: "joined", player: "p24", block }) as const,
  );
  const looks = completeLooks([...last.looks.keys(), "p24"], last.looks);
  return steps
    .slice(BOARD.firstStep, BOARD.firstStep + BOARD.warmUp + BOARD.timed)
    .map(({ scene, events }) => ({ scene: { ...scene, looks, state: evolve(scene.state, seated) }, events }));
}

/**
 * Median milliseconds for the board of each remix in turn, against the same picture redrawn whole and
 * encoded with canvas's defaults. The two are interleaved, so that a busy machine slows both.
 */
export async function benchBoardPicture() {
  const steps = stepsWith24Players();
  const ours: number[] = [];
  const baseline: number[] = [];
  let largestBytes = 0;
  for (const [index, { scene, events }] of steps.entries()) {
    const { ms, result } = await timed(() => boardPicture(scene, { events }));
    if (index < BOARD.warmUp) continue;
    ours.push(ms);
    largestBytes = Math.max(largestBytes, result.data.length);
    if (index % BOARD.baselineEvery !== 0) continue;
    const whole = await timed(() => {
      const { width, height, pieces } = boardDrawing(scene, { events });
      const context = newPicture(width, height);
      drawPieces(context, pieces);
      return context.canvas.encode("png");
    });
    baseline.push(whole.ms);
  }
  const players = steps[0]?.scene.state.players.length;
  return { ms: median(ours), baselineMs: median(baseline), largestBytes, players };
}

/**
 * Milliseconds for the long season's whole timelapse, from its events to the file. The baseline is
 * canvas's `GifEncoder` on a slice of the same frames, scaled to all of them; it is spared the drawing.
 */
export async function benchTimelapse() {
  const { film } = staged(fixture("long"));
  const { ms, result } = await timed(() => makeTimelapse(film));
  const slice: number[] = [];
  let encoder: GifEncoder | undefined;
  let frames = 0;
  for (const { width, height, data } of decodeGif(result.data)) {
    if (frames++ < GIF_SLICE.firstFrame || slice.length === GIF_SLICE.frames) continue;
    encoder ??= new GifEncoder(width, height);
    const start = performance.now();
    encoder.addFrame(new Uint8Array(data.buffer), width, height);
    slice.push(performance.now() - start);
  }
  const finish = await timed(() => encoder?.finish());
  const sliceMs = slice.reduce((sum, each) => sum + each, finish.ms);
  return { ms, baselineMs: (sliceMs / slice.length) * frames, bytes: result.data.length, frames };
}
