import { type Board, tileAt } from "../../game/board.ts";
import { type Cell, cellKey, cellName, distinct, step } from "../../game/cell.ts";
import { POWERUPS } from "../../game/powerups/index.ts";
import { type Direction, MAX_DEFENSE } from "../../game/vocabulary.ts";
import { allOf, say, semicolons, type Text } from "../../language/text.ts";
import { powerupFacts } from "../powerups.ts";

/** Nobody keeps a longer list in their head. The rows have every tile. */
const MOST_RUNS = 10;

/** Splits cells into straight lines, across or down. */
function runsOf(cells: readonly Cell[]): Cell[][] {
  const left = new Set(cells.map(cellKey));
  const lineFrom = (start: Cell, direction: Direction): Cell[] => {
    const line: Cell[] = [];
    for (let cell = start; left.has(cellKey(cell)); cell = step(cell, direction)) line.push(cell);
    return line;
  };
  return distinct(cells).flatMap((start) => {
    const [across, down] = [lineFrom(start, "right"), lineFrom(start, "down")];
    const run = down.length > across.length ? down : across;
    for (const cell of run) left.delete(cellKey(cell));
    return run.length > 0 ? [run] : [];
  });
}

/** "G1 to G6, H3 and H4". Past a few runs, the other tiles are counted. */
export function listTiles(cells: readonly Cell[]): Text {
  const runs = runsOf(cells);
  const named = runs.slice(0, MOST_RUNS).flatMap((run): Text[] => {
    const names = run.map(cellName);
    return names.length > 2 ? [say("survey.run", { from: names[0] ?? "", to: names.at(-1) ?? "" })] : names;
  });
  const count = runs.slice(MOST_RUNS).flat().length;
  return allOf(count > 0 ? [...named, say("common.more", { count })] : named, Infinity);
}

/** "1 defense on C3 and C4", for each height of tower among the cells. */
export function towersAmong(board: Board, cells: readonly Cell[]): Text[] {
  return Array.from({ length: MAX_DEFENSE }, (_, index) => index + 1).flatMap((defense) => {
    const towers = cells.filter((cell) => tileAt(board, cell)?.defense === defense);
    return towers.length > 0 ? [say("survey.tower", { defense, tiles: listTiles(towers) })] : [];
  });
}

/** "boom on C3", for each kind among the cells. */
export function powerupsAmong(board: Board, cells: readonly Cell[]): Text[] {
  return POWERUPS.flatMap((kind) => {
    const held = cells.filter((cell) => tileAt(board, cell)?.powerup === kind);
    return held.length > 0 ? [say("survey.powerup", { ...powerupFacts(kind), tiles: listTiles(held) })] : [];
  });
}

export function describeTowers(board: Board, cells: readonly Cell[]): Text | undefined {
  const towers = towersAmong(board, cells);
  return towers.length > 0 ? say("survey.towers", { towers: semicolons(...towers) }) : undefined;
}

export function describePowerups(board: Board, cells: readonly Cell[]): Text | undefined {
  const powerups = powerupsAmong(board, cells);
  return powerups.length > 0 ? say("survey.powerups", { powerups: semicolons(...powerups) }) : undefined;
}
