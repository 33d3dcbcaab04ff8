import { activeUnit, type Battle, type Body } from "../rules/battle.ts";
import { type HexTile, hexTileAt, tileName } from "../rules/hex.ts";
import { BLOCKED, heightAt } from "../rules/map.ts";
import { pieceName } from "../text/names.ts";
import type { Marks } from "./marks.ts";

const CELL = 10;
const KEY = "(unit)HP <enemy>HP [object]HP ~tag  ^height  @active  *marked";
/** ANSI colour codes. */
const INKS = { ally: 94, enemy: 91, tag: 33, active: 93, marked: 96, plain: 90 };
const BRACKETS = { ally: "()", enemy: "<>", tag: "[]" };

/** The board for a terminal: two lines a row, the tile's name over what is on it. */
export function textBoard(battle: Battle, marks: Marks, color: boolean): string {
  const { path, cast } = marks;
  const aimed = cast && [cast.aim, ...cast.zones.damage, ...cast.zones.push.map(({ tile }) => tile)];
  const marked = new Set(marks.threats?.keys() ?? aimed ?? path ?? marks.range ?? marks.reach);
  const active = activeUnit(battle)?.at;
  const cell = (text: string, ink: keyof typeof INKS): string =>
    color && text ? `\x1b[${INKS[ink]}m${text.padEnd(CELL)}\x1b[0m` : text.padEnd(CELL);

  const ground = (tile: HexTile): string => {
    const height = heightAt(battle, tile);
    if (height === BLOCKED) return cell(battle.level.rules.pits ? "(pit)" : "####", "plain");
    const name = tileName(tile) + (height > 0 ? `^${height}` : "");
    if (tile === active) return cell(`@${name}`, "active");
    return marked.has(tile) ? cell(`*${name}`, "marked") : cell(name, "plain");
  };
  const contents = (tile: HexTile): string => {
    const body = battle.bodies[tile];
    const tag = battle.tags[tile];
    const [open, close] = BRACKETS[body?.kind ?? "tag"];
    const text =
      (body ? `${open}${initials(battle, body)}${close}${body.hp}` : "") +
      (tag ? `~${initials(battle, tag)}` : "");
    return cell(text.slice(0, CELL - 1), body?.kind ?? "tag");
  };

  const lines: string[] = [];
  for (let row = 0; row < battle.rows; row++) {
    const tiles = Array.from({ length: battle.columns }, (_, column) => hexTileAt(column, row));
    const indent = " ".repeat(((row % 2) * CELL) / 2);
    for (const part of [ground, contents]) lines.push((indent + tiles.map(part).join("")).trimEnd());
  }
  return [...lines, KEY].join("\n");
}

/** Only letters of one column's width, so that the tiles stay in line. */
function initials({ level }: Battle, piece: Body): string {
  return `${pieceName(level, piece)}${piece.id.slice(0, CELL)}??`.replace(/[^\w?]/g, "").slice(0, 2);
}
