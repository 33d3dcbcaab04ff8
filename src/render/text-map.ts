import { sealedBlocks, type Tile, tileAt } from "../game/board.ts";
import { type Cell, cellName, columnName } from "../game/cell.ts";
import { POWERUPS } from "../game/powerups/index.ts";
import { leaderboard } from "../game/state.ts";
import { MAX_DEFENSE } from "../game/vocabulary.ts";
import { plain } from "../language/markup.ts";
import { commas, say, spaced } from "../language/text.ts";
import { rgbOf } from "./colors.ts";
import { FREE_PAINT, landPaints, lookOf, type Paint, SEALED_PAINT } from "./map/paint.ts";
import { conditionsOf } from "./map/protection.ts";
import { sidesTouching } from "./map/terrain.ts";
import { areaAround, type Target } from "./map/view.ts";
import { POWERUP_LOOKS } from "./powerups.ts";
import type { Scene } from "./scene.ts";

interface TextMapOptions {
  /** ANSI colours, or plain text. */
  color: boolean;
  /** Without it, the whole board. */
  focus?: readonly Cell[];
  numbered?: readonly Target[];
}

/** Owners' letters, in joining order; none is a sign or a digit. */
const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHJKLMNOPQRSUVWYZ";
const TILE_WIDTH = 3;
/** A board of up to this many tiles, as a quick game's, is always shown whole. */
const SMALL_BOARD = 18 * 12;
const TARGET_PAINT: Paint = { ...FREE_PAINT, face: "#ffffff", ink: "#000000" };

/** The map for a terminal. A tile is three characters: owner, defense, powerup. */
export function textMap(scene: Scene, { color, focus = [], numbered = [] }: TextMapOptions): string {
  const { board, players } = scene.state;
  const isSmall = board.width * board.height <= SMALL_BOARD;
  const area = areaAround(
    board,
    focus.length > 0 && !isSmall ? [...focus, ...numbered.map(({ cell }) => cell)] : [],
  );
  const paints = landPaints(scene);
  const letters = new Map(players.map(({ id }, place) => [id, LETTERS.charAt(place % LETTERS.length)]));
  const painted = (text: string, paint: Paint): string => (color ? ansi(text, paint) : text);

  const labels = new Map<string, string>();
  for (const block of sealedBlocks(board)) {
    const { x, y } = board.blocks[block - 1] as Cell;
    labels.set(
      cellName({ x: x + 2, y: y + 1 }),
      painted(String(block).padStart(TILE_WIDTH, "#"), SEALED_PAINT),
    );
  }
  for (const { cell, number } of numbered) {
    labels.set(
      cellName(cell),
      painted(`${number})`.padStart(TILE_WIDTH, "(").slice(0, TILE_WIDTH), TARGET_PAINT),
    );
  }

  const owners = new Set<string>();
  const tileText = (cell: Cell): string => {
    const { owner, defense, powerup, sealed } = tileAt(board, cell) as Tile;
    if (owner !== null) owners.add(owner);
    const paint = sealed ? SEALED_PAINT : (owner !== null && paints.get(owner)) || FREE_PAINT;
    const stitched = paint.partner !== undefined && sidesTouching(board, cell, paint.partner) > 0;
    const fill = sealed ? "#" : stitched ? "+" : paint.frozen ? "~" : paint.spared ? "=" : " ";
    const first = sealed ? "#" : (owner !== null && letters.get(owner)) || ".";
    return (
      labels.get(cellName(cell)) ??
      painted(first + (defense || fill) + (powerup ? POWERUP_LOOKS[powerup].sign : fill), paint)
    );
  };
  const columns = Array.from({ length: area.width }, (_, across) => area.x + across);
  const margin = String(area.y + area.height).length;
  const heading = " ".repeat(margin + 1) + columns.map((x) => columnName(x).padEnd(TILE_WIDTH)).join("");
  const rows = Array.from({ length: area.height }, (_, down) => {
    const y = area.y + down;
    return `${String(y + 1).padStart(margin)} ${columns.map((x) => tileText({ x, y })).join("")} ${y + 1}`;
  });

  const legend = leaderboard(scene.state)
    .filter(({ id }) => owners.has(id))
    .map((standing) => {
      const { id, rank, size, points } = standing;
      const swatch = painted(` ${letters.get(id)} `, paints.get(id) ?? FREE_PAINT);
      const figures = say("pictures.textMap.figures", { player: lookOf(scene, id).name, rank, size, points });
      return `${swatch} ${plain(commas(figures, ...conditionsOf(scene, standing)), scene.locale)}`;
    });
  return [
    heading.trimEnd(),
    ...rows,
    heading.trimEnd(),
    ...legend,
    ...(scene.dealt ?? []).map(({ block, name }) => `${String(block).padStart(TILE_WIDTH, "#")} ${name}`),
    keyLine(scene, numbered.length > 0),
    POWERUPS.map((kind) => `${POWERUP_LOOKS[kind].sign} ${kind}`).join("  "),
  ].join("\n");
}

function keyLine({ state, locale }: Scene, numbered: boolean): string {
  return [
    spaced(".", say("pictures.textMap.free")),
    spaced("#", say("pictures.textMap.sealed")),
    spaced("~", say("pictures.textMap.frozen")),
    ...(state.settings.mercy > 0 ? [spaced("=", say("map.spared"))] : []),
    ...(state.settings["truce.hours"] > 0 ? [spaced("+", say("truce.key"))] : []),
    spaced(`1-${MAX_DEFENSE}`, say("pictures.textMap.defense")),
    ...(numbered ? [spaced("(1)", say("pictures.textMap.target"))] : []),
  ]
    .map((meaning) => plain(meaning, locale))
    .join("  ");
}

function ansi(text: string, { face, ink }: Paint): string {
  return `\x1b[48;2;${rgbOf(face).join(";")};38;2;${rgbOf(ink).join(";")}m${text}\x1b[0m`;
}
