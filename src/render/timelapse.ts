import { setImmediate } from "node:timers/promises";
import { type Board, grownLayout, type Layout, layBoard } from "../game/board.ts";
import type { Event } from "../game/event.ts";
import { evolve } from "../game/evolve.ts";
import { leaderboard, type State } from "../game/state.ts";
import type { Look, PlayerId } from "../game/vocabulary.ts";
import type { Attachment } from "../language/message.ts";
import { say, sentences } from "../language/text.ts";
import type { Locale } from "../language/wording.ts";
import { completeLooks } from "./colors.ts";
import { landPaint } from "./map/paint.ts";
import { Palette } from "./raster/palette.ts";
import type { Scene } from "./scene.ts";
import { describeStandings } from "./standings.ts";
import { GifWriter } from "./timelapse/gif.ts";
import { Stage } from "./timelapse/stage.ts";

interface TimelapseInput {
  locale: Locale;
  title: string;
  looks: ReadonlyMap<PlayerId, Look>;
  /** The season before the first entry. */
  start: State;
  /** Each entry's events, in order. Called more than once. */
  entries: () => Iterable<readonly Event[]>;
  maxBytes: number;
  onProgress?: (fraction: number) => void;
}

/** What has to be known before the first frame. */
interface Survey {
  entries: number;
  lastBoard: Board;
  /** In joining order. */
  looks: Map<PlayerId, Look>;
}

interface Cut {
  /** After the final board and the starting one. With none, the picture is the last frame alone. */
  frames: number;
  scale: number;
}

const MAX_FRAMES = 800;
/** Below this, the picture shrinks before more frames are merged. */
const SMOOTH_FRAMES = 60;
const LEAST_SCALE = 1 / 4;
/** In hundredths of a second. The leaders change no faster than they can be read. */
const DELAYS = { shortest: 7, longest: 40, wholeSeason: 3000, opening: 100, rest: 300, leaders: 28 };
/** Canvas frees its pixels only when the event loop turns. */
const FRAMES_BETWEEN_PAUSES = 16;

/** Merges frames, then shrinks, until it fits. If even one small frame is too large, that is the result. */
export async function makeTimelapse(input: TimelapseInput): Promise<Attachment> {
  const survey = surveySeason(input);
  let reported = 0;
  const onProgress = (fraction: number): void => {
    if (fraction <= reported) return;
    reported = fraction;
    input.onProgress?.(fraction);
  };
  let cut: Cut = { frames: Math.min(survey.entries, MAX_FRAMES), scale: 1 };
  for (;;) {
    const maxBytes = cut.frames === 0 && cut.scale === LEAST_SCALE ? Infinity : input.maxBytes;
    const result = await film({ ...input, maxBytes, onProgress }, survey, cut);
    if ("data" in result) {
      onProgress(1);
      return result;
    }
    cut = smallerCut(cut, result.framesThatFit);
  }
}

function surveySeason({ start, entries, looks }: TimelapseInput): Survey {
  const players = new Set(start.players.map(({ id }) => id));
  let layout: Layout = start.board;
  let count = 0;
  for (const events of entries()) {
    count++;
    for (const event of events) {
      if (event.type === "joined") players.add(event.player);
      else if (event.type === "laid") layout = event;
      else if (event.type === "grew") layout = grownLayout(layout, event.growth);
    }
  }
  return { entries: count, lastBoard: layBoard(layout), looks: completeLooks([...players], looks) };
}

function smallerCut({ frames, scale }: Cut, framesThatFit: number): Cut {
  // Merged frames each hold more changes, so fewer of them fit.
  const fewer = Math.floor(framesThatFit * 0.6);
  if (scale === LEAST_SCALE) return { frames: fewer, scale };
  if (frames > SMOOTH_FRAMES) return { frames: Math.max(SMOOTH_FRAMES, fewer), scale };
  return { frames, scale: scale / 2 };
}

async function film(
  input: TimelapseInput,
  survey: Survey,
  cut: Cut,
): Promise<Attachment | { framesThatFit: number }> {
  const { locale, title, start, maxBytes } = input;
  const { looks } = survey;
  const colors = Array.from(looks.values(), ({ color }) => color);
  const palette = new Palette(
    colors.map((color, place) => landPaint(color, place)),
    colors.map((color, place) => landPaint(color, place, { frozen: true }).face),
  );
  const stage = new Stage(survey.lastBoard, cut.scale, palette);
  const gif = new GifWriter(stage.width, stage.height, palette.colors);
  const even = Math.floor(DELAYS.wholeSeason / Math.max(1, cut.frames));
  const delay = Math.max(DELAYS.shortest, Math.min(DELAYS.longest, even));

  let scene: Scene = { locale, title, looks, state: start };
  let frame = 0;
  for (const state of sample(input, survey.entries, cut.frames)) {
    const progress = cut.frames === 0 ? 1 : frame / cut.frames;
    scene = { locale, title, looks, state };
    stage.show(scene, progress);
    if (frame % Math.ceil(DELAYS.leaders / delay) === 0 || progress === 1) stage.showLeaders(scene);
    stage.screen.flush((rows, top) => gif.addFrame(rows, top, progress === 1 ? DELAYS.rest : delay));
    if (gif.bytes > maxBytes) return { framesThatFit: frame };
    input.onProgress?.(progress);
    if (++frame % FRAMES_BETWEEN_PAUSES === 0) await setImmediate();
  }
  // With autoplay off, the first frame is all that shows.
  if (cut.frames > 0) gif.addFirstFrame(stage.screen.shown, DELAYS.opening);
  if (gif.bytes > maxBytes) return { framesThatFit: cut.frames };
  const description = sentences(
    say("pictures.timelapse.alt", { title, from: start.remix, to: scene.state.remix }),
    describeStandings(scene, leaderboard(scene.state).slice(0, 3)),
  );
  return { name: "timelapse.gif", data: gif.finish(), description };
}

/** `frames` + 1 states, evenly spread, of which the last is the season's last. */
function* sample({ start, entries }: TimelapseInput, total: number, frames: number): Generator<State> {
  let state = start;
  let seen = 0;
  let given = 0;
  for (const events of entries()) {
    if (given < frames && seen++ * frames >= given * total) {
      given++;
      yield state;
    }
    state = evolve(state, events);
  }
  yield state;
}
