import { GifEncoder } from "@napi-rs/canvas";
import { boardDrawing, boardPicture } from "../../dist/render/board-picture.js";
import { completeLooks } from "../../dist/render/colors.js";
import { Painter } from "../../dist/render/painter.js";
import { shownChanges } from "../../dist/render/post/actions.js";
import { postDrawing, postPicture } from "../../dist/render/post-picture.js";
import { makeTimelapse } from "../../dist/render/timelapse.js";
import { zoomDrawing, zoomPicture } from "../../dist/render/zoom-picture.js";
import { simulate } from "../../src/computer/simulate.ts";
import { frontier } from "../../src/game/board.ts";
import { distance } from "../../src/game/cell.ts";
import { decodeFrame, delaysOf, drawPlainly, fixture, staged } from "../render/support.ts";
import { cpuTimed, duration, type Figure, faster, kilobytes, median, under } from "./figures.ts";

// Pictures come from dist/, since tsx slows every small function that it names.

const SAMPLE = { warmUp: 300, timed: 120, baselineEvery: 6 };
const GIF_SLICE = { firstFrame: 100, frames: 20 };
const TIMELAPSES = 4;
const TARGETS = { count: 25, reach: 7 };

const seasons = new Map();

/** The last remixes of `gridremix simulate --players N --remixes 2000 --seed 3`. */
function lastRemixes(players: number, remixes = 2000) {
  if (!seasons.has(players)) {
    const steps = [...simulate({ players, remixes, seed: 3 })].slice(-SAMPLE.warmUp - SAMPLE.timed);
    const looks = completeLooks(
      steps.at(-1).state.players.map(({ id }) => id),
      new Map(),
    );
    seasons.set(
      players,
      steps.map(({ state, events }) => ({
        scene: { locale: "en", title: "Season 2", looks, state },
        events,
      })),
    );
  }
  return seasons.get(players);
}

/**
 * A picture of each remix in turn, against the same drawing made whole on a canvas and encoded with its defaults.
 * The two are interleaved, so that a busy machine slows both.
 */
async function compare(what: string, steps, { picture, drawing, optionsOf }, least: number, bytes: number) {
  const [ours, baseline, sizes] = [[], [], []];
  for (const [index, step] of steps.entries()) {
    const options = optionsOf(step);
    const scene = { ...step.scene, viewer: options.viewer };
    const { ms, result } = await cpuTimed(() => picture(scene, options));
    if (index < SAMPLE.warmUp) continue;
    ours.push(ms);
    sizes.push(result.data.length);
    if (index % SAMPLE.baselineEvery !== 0) continue;
    baseline.push((await cpuTimed(() => drawPlainly(drawing(scene, options)).canvas.encode("png"))).ms);
  }
  return [
    faster(what, median(ours), median(baseline), least),
    {
      ...under("  Its largest file", Math.max(...sizes), bytes, kilobytes),
      value: `${kilobytes(Math.max(...sizes))} (median ${kilobytes(median(sizes))})`,
    },
  ];
}

const BOARD = { picture: boardPicture, drawing: boardDrawing, optionsOf: ({ events }) => ({ events }) };
const POST = {
  picture: postPicture,
  drawing: postDrawing,
  optionsOf: ({ events }) => ({ remixes: [events] }),
};
/** As the play panel asks for it: a draft's changes, and numbered targets around them. */
const PREVIEW = {
  picture: zoomPicture,
  drawing: zoomDrawing,
  optionsOf({ scene: { state }, events }) {
    const viewer = state.latest.player;
    const border = frontier(state.board, viewer);
    const middle = shownChanges(state, events)[0] ?? border[0];
    const near = border.filter((cell) => distance(cell, middle) <= TARGETS.reach).slice(0, TARGETS.count);
    return {
      focus: [middle],
      events,
      viewer,
      numbered: near.map((cell, index) => ({ cell, number: index + 1 })),
    };
  },
};

export async function benchBoards(): Promise<Figure[]> {
  const largest = lastRemixes(240, 700).at(-1);
  return [
    ...(await compare("24 players", lastRemixes(24), BOARD, 10, 100_000)),
    ...(await compare("60 players", lastRemixes(60), BOARD, 9, 160_000)),
    under("A file with 240 players", (await boardPicture(largest.scene)).data.length, 400_000, kilobytes),
  ];
}

export async function benchCloseUps(): Promise<Figure[]> {
  const steps = lastRemixes(24);
  const figures = [
    ...(await compare("A post", steps, POST, 7, 45_000)),
    ...(await compare("A preview", steps, PREVIEW, 7, 45_000)),
  ];
  const painter = new Painter();
  const busy = [];
  for (const step of steps.slice(-SAMPLE.timed)) {
    const options = PREVIEW.optionsOf(step);
    const before = performance.eventLoopUtilization();
    await painter.draw("reply", "zoom", step.scene, options);
    busy.push(performance.eventLoopUtilization(before).active);
  }
  await painter.close();
  return [...figures, { what: "The main thread, to ask for one and take it", value: duration(median(busy)) }];
}

/**
 * The long season's whole timelapse, from its events to the file. The baseline is canvas's `GifEncoder`
 * on a slice of the same frames, scaled to all of them; it is spared the drawing.
 */
export async function benchTimelapse(): Promise<Figure[]> {
  const { film } = staged(fixture("long"));
  const [ours, baseline] = [[], []];
  let frames = 0;
  for (let round = 0; round < TIMELAPSES; round++) {
    const { ms, result } = await cpuTimed(() => makeTimelapse(film));
    frames = (await delaysOf(result.data)).length;
    ours.push(ms);
    baseline.push(frames * (await encoderMsAFrame(result.data)));
  }
  return [
    faster(`${frames} frames, the thread's first`, ours[0], baseline[0], 25),
    faster("One that follows another", median(ours.slice(1)), median(baseline.slice(1)), 25),
  ];
}

async function encoderMsAFrame(gif: Buffer) {
  let encoder: GifEncoder | undefined;
  let ms = 0;
  for (let frame = 0; frame < GIF_SLICE.frames; frame++) {
    const { width, height, data } = await decodeFrame(gif, GIF_SLICE.firstFrame + frame);
    encoder ??= new GifEncoder(width, height);
    ms += (await cpuTimed(() => encoder.addFrame(new Uint8Array(data.buffer), width, height))).ms;
  }
  return (ms + (await cpuTimed(() => encoder?.finish())).ms) / GIF_SLICE.frames;
}
