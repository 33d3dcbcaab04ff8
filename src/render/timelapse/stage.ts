import type { Board } from "../../game/board.ts";
import { leaderboard } from "../../game/state.ts";
import { plain } from "../../language/markup.ts";
import { say } from "../../language/text.ts";
import type { Box } from "../context.ts";
import { landPaints, lookOf, playerPaint } from "../map/paint.ts";
import { type Face, faceAt, faceCode } from "../map/terrain.ts";
import { stampSwatch, stampTile } from "../map/tile.ts";
import { widthOfText } from "../post/words.ts";
import type { Palette } from "../raster/palette.ts";
import type { Scene } from "../scene.ts";
import { drawRank } from "../standings.ts";
import { type Surface, stampText } from "../surface.ts";
import type { TextStyle } from "../text.ts";
import { THEME } from "../theme.ts";
import { FrameBuffer } from "./screen.ts";

/** At full scale, in pixels. The standard board comes to 16 a tile. */
const MAP_ROOM = { width: 760, height: 480 };
const LEAST_MAP_HEIGHT = 360;
const TILE_SIZES = { least: 6, most: 48 };
const LINE = 32;
/** In lines. */
const SIDEBAR = { width: 9, margin: 0.4, firstLeader: 3.75 };
const COUNTER = { mostLabel: 5.4, digit: 0.66, digits: 7 };

/** Lays out a timelapse, and brings its screen up to date with each scene. */
export class Stage {
  readonly width: number;
  readonly height: number;
  readonly screen: FrameBuffer;
  private readonly line: number;
  private readonly map: Box;
  /** What is on the screen now: the board, the lands' paints, each tile's face and each part of the sidebar. */
  private shown: Board | undefined;
  private painted = "";
  private codes = new Float64Array();
  private readonly slots = new Map<string, string>();

  /** The last board fills the map; earlier ones are scaled to fit it. */
  constructor(last: Board, scale: number, palette: Palette) {
    const fitting = Math.min(MAP_ROOM.width / last.width, MAP_ROOM.height / last.height, TILE_SIZES.most);
    const size = Math.floor(Math.max(TILE_SIZES.least, fitting) * scale);
    const height = Math.max(last.height * size, Math.round(LEAST_MAP_HEIGHT * scale));
    this.line = Math.round(Math.max(LINE * scale, Math.min(last.width * size, height) / 15));
    const margin = Math.round(this.line * SIDEBAR.margin);
    this.map = { x: margin, y: margin, width: last.width * size, height };
    this.width = this.map.width + 2 * margin + SIDEBAR.width * this.line;
    this.height = height + 2 * margin;
    this.screen = new FrameBuffer(this.width, this.height, palette);
    const left = this.map.width + 2 * margin;
    this.screen.redraw({ x: 0, y: 0, width: left, height: this.height }, THEME.background);
    this.screen.redraw({ x: left, y: 0, width: this.width - left, height: this.height }, THEME.panel);
  }

  /** `progress` runs from 0 to 1. */
  show(scene: Scene, progress: number): void {
    this.showMap(scene);
    this.showHeading(scene, progress);
  }

  private showMap(scene: Scene): void {
    const { board } = scene.state;
    const { map, screen } = this;
    if (
      board.width !== this.shown?.width ||
      board.height !== this.shown.height ||
      board.lane !== this.shown.lane
    ) {
      screen.redraw(map, THEME.background);
      this.shown = undefined;
      this.codes = new Float64Array(board.width * board.height).fill(Number.NaN);
    }
    const paints = landPaints(scene);
    const painted = Array.from(paints.values(), ({ id }) => id).join();
    const stale = staleCells(painted === this.painted ? this.shown : undefined, board);
    this.shown = board;
    this.painted = painted;

    const size = Math.max(1, Math.floor(Math.min(map.width / board.width, map.height / board.height)));
    const columns = Math.min(board.width, map.width);
    const rows = Math.min(board.height, map.height);
    const left = map.x + ((map.width - columns * size) >> 1);
    const top = map.y + ((map.height - rows * size) >> 1);
    for (let at = stale.indexOf(1); at >= 0; at = stale.indexOf(1, at + 1)) {
      const [x, y] = [at % board.width, Math.floor(at / board.width)];
      if (x < columns && y < rows)
        this.showTile(at, faceAt(board, paints, { x, y }), left + x * size, top + y * size, size);
    }
  }

  private showTile(at: number, face: Face, x: number, y: number, size: number): void {
    const code = faceCode(face);
    if (this.codes[at] === code) return;
    this.codes[at] = code;
    this.screen.redraw({ x, y, width: size, height: size }, THEME.background, (surface) =>
      stampTile(surface, face, x, y, size),
    );
  }

  private showHeading({ title, state, locale }: Scene, progress: number): void {
    const { line } = this;
    const width = SIDEBAR.width - 2 * SIDEBAR.margin;
    this.text(this.place(0, 0.3, width, 1.2), title, { size: line * 0.75, color: THEME.accent, bold: true });
    // A digit at a time, so that ten sprites serve every frame and the number doesn't jitter.
    const counter = { size: line * 0.95, bold: true };
    const label = plain(say("pictures.timelapse.counter"), locale);
    const wanted = widthOfText({ text: label, bold: true }, counter.size) / line;
    const start = Math.min(COUNTER.mostLabel, wanted + 0.05);
    this.text(this.place(0, 1.5, start, 1.4), label, counter);
    for (const [index, digit] of [...String(state.remix).slice(0, COUNTER.digits)].entries()) {
      const box = this.place(start + index * COUNTER.digit, 1.5, COUNTER.digit, 1.4);
      this.text(box, digit, { ...counter, align: "center" });
    }
    const track = this.place(0, 3.1, width, 0.2);
    const done = Math.round(track.width * progress);
    this.slot(track, `progress ${done}`, (surface) => {
      surface.fill(track, THEME.line);
      surface.fill({ ...track, width: done }, THEME.accent);
    });
  }

  showLeaders(scene: Scene): void {
    const { line } = this;
    const rows = Math.floor(this.height / line - SIDEBAR.firstLeader);
    const unit = Math.round(line * 0.78);
    for (const [index, { id, rank, size }] of leaderboard(scene.state).slice(0, rows).entries()) {
      const down = SIDEBAR.firstLeader + index;
      const standing = this.place(0, down, 1, 1);
      const middle = standing.y + line / 2;
      this.slot(standing, `rank ${rank} ${size > 0}`, (surface) => {
        drawRank(surface, { rank, size }, standing.x + unit / 2, middle, unit);
      });
      const who = this.place(1, down, 5.6, 1);
      this.slot(who, `player ${id}`, (surface) => {
        stampSwatch(surface, playerPaint(scene, id), who.x + unit / 2, middle, unit);
        stampText(surface, lookOf(scene, id).name, who.x + line, middle, {
          size: line * 0.62,
          maxWidth: who.width - line,
        });
      });
      this.text(this.place(6.6, down, 1.6, 1), String(size), {
        size: line * 0.62,
        bold: true,
        align: "right",
      });
    }
  }

  /** A box in the sidebar, given in lines. */
  private place(across: number, down: number, width: number, height: number): Box {
    const { line } = this;
    return {
      x: Math.floor(this.width + (SIDEBAR.margin + across - SIDEBAR.width) * line),
      y: Math.floor(down * line),
      width: Math.floor(width * line),
      height: Math.floor(height * line),
    };
  }

  private text(box: Box, text: string, style: TextStyle): void {
    this.slot(box, `text ${text}`, (surface) => {
      const x = { left: 0, center: box.width / 2, right: box.width - 1 }[style.align ?? "left"];
      stampText(surface, text, box.x + x, box.y + box.height / 2, {
        ...style,
        maxWidth: box.width,
        minSize: style.size * 0.6,
      });
    });
  }

  private slot(box: Box, key: string, draw: (surface: Surface) => void): void {
    const name = `${box.x} ${box.y}`;
    if (this.slots.get(name) === key) return;
    this.slots.set(name, key);
    this.screen.redraw(box, THEME.panel, draw);
  }
}

/** A flag for each tile that changed, and for those around it, whose borders may have. */
function staleCells(before: Board | undefined, after: Board): Uint8Array {
  const { width, tiles } = after;
  const stale = new Uint8Array(width * after.height);
  if (!before) return stale.fill(1);
  tiles.forEach((row, y) => {
    const old = before.tiles[y];
    for (let x = 0; row !== old && x < width; x++) {
      if (row[x] === old?.[x]) continue;
      for (let near = Math.max(0, y - 1); near <= y + 1; near++) {
        stale.fill(1, near * width + Math.max(0, x - 1), near * width + x + 2);
      }
    }
  });
  return stale;
}
