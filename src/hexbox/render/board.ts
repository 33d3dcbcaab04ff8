import { THEME } from "../../render/theme.ts";
import type { BattleAction } from "../rules/action.ts";
import { activeUnit, type Battle } from "../rules/battle.ts";
import { checkWalk } from "../rules/legality.ts";
import { isHarmful, lookUp } from "../rules/level.ts";
import { allTiles, heightAt } from "../rules/map.ts";
import { shownFootprint } from "../rules/zones.ts";
import { hexCentre, standOf } from "./geometry.ts";
import { drawHexGround, drawTileLabel, inkAtHeight } from "./ground.ts";
import {
  drawCast,
  drawLargeName,
  drawPath,
  drawPushArrow,
  drawThreat,
  drawThreatDots,
  drawTints,
  type Marks,
  showsLargeName,
} from "./marks.ts";
import { hexagon, type Pen } from "./pen.ts";
import { drawBadges, drawBody, drawPlainTag } from "./pieces.ts";
import { drawRecapCasts, drawRecapChanges, drawRecapTrails } from "./recap.ts";

/** Draws the board from (0, 0) to `boardSize(battle, radius)`, over whatever is there. */
export function drawBattleBoard(pen: Pen, battle: Battle, radius: number, marks: Marks = {}): void {
  const active = activeUnit(battle);
  // Back to front, so that a high tile hides the foot of those behind it. Pieces come later and are never hidden.
  for (const tile of allTiles(battle)) {
    const centre = hexCentre(battle, tile, radius);
    const tag = battle.tags[tile];
    drawHexGround(pen, battle, tile, radius);
    if (tag) drawPlainTag(pen, battle, tag, radius);
    if (marks.threats?.has(tile)) drawThreat(pen, centre, radius);
    drawTints(pen, battle, tile, radius, marks);
    if (tile === active?.at)
      hexagon(pen, centre, radius * 0.92, {
        fill: THEME.accent,
        opacity: 0.4,
        stroke: THEME.accent,
        width: radius * 0.1,
      });
    const isLarge = showsLargeName(battle, tile, marks);
    if (isLarge) drawLargeName(pen, centre, tile, radius, inkAtHeight(heightAt(battle, tile)));
    drawTileLabel(pen, battle, tile, radius, !isLarge);
  }
  if (marks.recap) drawRecapTrails(pen, battle, marks.recap, radius);
  if (marks.path) drawPath(pen, battle, marks.path, radius);
  for (const body of battle.bodies) if (body) drawBody(pen, battle, body, radius);
  if (marks.recap) drawRecapCasts(pen, battle, marks.recap, radius);
  if (marks.cast) drawCast(pen, battle, marks.cast, radius);
  for (const piece of [...battle.tags, ...battle.bodies]) if (piece) drawBadges(pen, battle, piece, radius);
  for (const [tile, foes] of marks.threats ?? [])
    drawThreatDots(pen, hexCentre(battle, tile, radius), foes, radius);
  if (marks.recap) drawRecapChanges(pen, battle, marks.recap, radius);
  for (const { tile, direction } of marks.cast?.zones.push ?? [])
    drawPushArrow(pen, standOf(battle, tile, radius), direction, radius);
}

/** The marks that show a legal action of the active unit before it is taken. */
export function marksFor(battle: Battle, action: BattleAction): Marks {
  const unit = activeUnit(battle);
  if (!unit || action.type === "end") return {};
  if (action.type === "move") {
    const path = checkWalk(battle, unit, action.tiles);
    return Array.isArray(path) ? { path: [unit.at, ...path] } : {};
  }
  const ability = lookUp(battle.level.abilities, action.ability);
  return {
    cast: {
      aim: action.aim,
      zones: shownFootprint(battle, ability, unit.at, action.aim),
      helps: !isHarmful(ability),
    },
    path: ability.moveCaster && action.aim !== unit.at ? [unit.at, action.aim] : undefined,
  };
}
