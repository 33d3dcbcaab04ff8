import { THEME } from "../../../render/theme.ts";
import { centreOf, type Point } from "../../render/geometry.ts";
import { drawGround } from "../../render/ground.ts";
import { drawCast, drawPushArrow, drawTints, ZONE_COLORS } from "../../render/marks.ts";
import { beside, disc, hexagon, type Pen, polyline, write } from "../../render/pen.ts";
import { drawBadges, drawBody, drawPlainTag } from "../../render/pieces.ts";
import { addTag, type Battle, setUp } from "../../rules/battle.ts";
import {
  type Direction,
  distance,
  lengthOf,
  type Offset,
  offsetBetween,
  rotate,
  shift,
  type Tile,
  tileAt,
} from "../../rules/hex.ts";
import { type Ability, isHarmful, type Level, lookUp } from "../../rules/level.ts";
import { allTiles } from "../../rules/map.ts";
import { footprint } from "../../rules/zones.ts";
import { signed } from "../../text/names.ts";
import { flatMap } from "../model/level-file.ts";
import { entryAt, ZONE_NAMES, type ZoneName } from "../model/zone-edits.ts";
import type { Scene } from "./picture.tsx";

/** The widest hexagon of tiles that fits the largest board. */
export const MAX_REACH = 12;
const EFFECT_ZONES = ZONE_NAMES.filter((zone) => zone !== "cast");

/** Level ground in the shape of a hexagon, on which the real rules lay zones out. */
interface Patch {
  battle: Battle;
  centre: Tile;
  tiles: Tile[];
}

export function patchOf(level: Level, reach: number): Patch {
  const side = 2 * reach + 1;
  const battle = setUp({ ...level, map: flatMap(side, side), place: [] });
  const centre = tileAt(reach, reach);
  return { battle, centre, tiles: allTiles(battle).filter((tile) => distance(centre, tile) <= reach) };
}

/** The least reach, from `least` to `MAX_REACH`, that shows these zones. */
export function reachFor(ability: Ability, least: number, zones: readonly ZoneName[] = EFFECT_ZONES): number {
  const steps = zones.flatMap((zone) => ability.zones[zone].map(lengthOf));
  return Math.min(
    MAX_REACH,
    steps.reduce((most, one) => Math.max(most, one), least),
  );
}

/** One zone in full, and a dot for each other zone that shares its centre. */
export function paintingScene({ battle, centre, tiles }: Patch, { zones }: Ability, zone: ZoneName): Scene {
  const pushes: Offset[] = zones.push;
  const others = zone === "cast" ? [] : EFFECT_ZONES.filter((other) => other !== zone);
  const draw = (pen: Pen, radius: number): void => {
    const pointOf = (tile: Tile): Point => centreOf(battle, tile, radius);
    for (const tile of tiles) {
      const offset = offsetBetween(centre, tile);
      const color = ZONE_COLORS[zone];
      const entry = entryAt(zones, zone, offset);
      drawGround(pen, battle, tile, radius);
      if (entry)
        hexagon(pen, pointOf(tile), radius * 0.9, {
          fill: color,
          opacity: 0.4,
          stroke: color,
          width: radius * 0.07,
        });
      if (tile === centre) (zone === "cast" ? drawCaster : drawAim)(pen, pointOf(tile), radius);
      const dots = others.filter((other) => entryAt(zones, other, offset));
      for (const [index, other] of dots.entries()) {
        const point = beside(pointOf(tile), radius, 0.26 * (index - (dots.length - 1) / 2), 0.58);
        disc(pen, point, radius * 0.11, { fill: ZONE_COLORS[other], stroke: THEME.background });
      }
      const order = entry && pushes.length > 1 ? pushes.indexOf(entry) + 1 : 0;
      const text = typeof entry?.[2] === "number" ? signed(entry[2]) : String(order || "");
      const point = beside(pointOf(tile), radius, 0, tile === centre ? -0.58 : 0);
      write(pen, text, point, { size: Math.round(radius * (tile === centre ? 0.4 : 0.52)), bold: true });
    }
    for (const entry of zone === "push" ? zones.push : []) {
      const tile = shift(centre, entry);
      if (tile !== undefined && tiles.includes(tile)) drawPushArrow(pen, pointOf(tile), entry[2], radius);
    }
  };
  return { terrain: battle, draw };
}

/** The ability as the board shows it when it is cast toward `facing`, from its shortest range. */
export function castScene(level: Level, ability: Ability, facing: Direction): Scene {
  const range = ability.zones.cast.reduce((least, entry) => Math.min(least, lengthOf(entry) || least), 3);
  const gap = ability.zones.cast.length > 0 ? range : 1;
  const patch = patchOf(level, reachFor(ability, Math.max(2, gap)));
  const caster = shift(patch.centre, rotate([-gap, 0], facing)) ?? patch.centre;
  return footprintScene(patch, ability, caster, (pen, radius) =>
    drawCaster(pen, centreOf(patch.battle, caster, radius), radius * 1.5),
  );
}

/** The tag on a tile, amid the first ability that it sets off. */
export function tagScene(level: Level, id: string): Scene {
  const { onDestroyed, onPickup, onExpired, periodic } = lookUp(level.tags, id);
  const linked = onDestroyed ?? onPickup ?? onExpired ?? periodic.cast;
  const ability = linked === null ? undefined : lookUp(level.abilities, linked);
  const patch = patchOf(level, ability ? reachFor(ability, 1) : 1);
  const tag = addTag(patch.battle, id, patch.centre);
  return footprintScene(patch, ability, patch.centre, (pen, radius) => {
    if (!tag) return;
    (tag.hp > 0 ? drawBody : drawPlainTag)(pen, patch.battle, tag, radius);
    drawBadges(pen, patch.battle, tag, radius);
  });
}

function footprintScene(
  { battle, centre, tiles }: Patch,
  ability: Ability | undefined,
  from: Tile,
  drawSource: Scene["draw"],
): Scene {
  const cast = ability && {
    aim: centre,
    zones: footprint(battle, ability, from, centre),
    helps: !isHarmful(ability),
  };
  const draw = (pen: Pen, radius: number): void => {
    for (const tile of tiles) {
      drawGround(pen, battle, tile, radius);
      drawTints(pen, battle, tile, radius, { cast });
    }
    for (const { tile } of cast?.zones.push ?? [])
      hexagon(pen, centreOf(battle, tile, radius), radius * 0.8, { fill: ZONE_COLORS.push, opacity: 0.25 });
    if (cast) drawCast(pen, battle, cast, radius);
    drawSource(pen, radius);
    for (const { tile, direction } of cast?.zones.push ?? [])
      drawPushArrow(pen, centreOf(battle, tile, radius), direction, radius);
  };
  return { terrain: battle, draw };
}

function drawCaster(pen: Pen, point: Point, radius: number): void {
  disc(pen, point, radius * 0.4, { fill: "#1c66c4", stroke: THEME.text, width: radius * 0.08 });
}

function drawAim(pen: Pen, point: Point, radius: number): void {
  const paint = { stroke: THEME.accent, width: radius * 0.07 };
  disc(pen, point, radius * 0.22, paint);
  polyline(pen, [beside(point, radius, -0.34, 0), beside(point, radius, 0.34, 0)], paint);
  polyline(pen, [beside(point, radius, 0, -0.34), beside(point, radius, 0, 0.34)], paint);
}
