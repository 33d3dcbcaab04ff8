import { THEME } from "../../../render/theme.ts";
import { type BoardPoint, hexCentre } from "../../render/geometry.ts";
import { drawHexGround } from "../../render/ground.ts";
import { drawCast, drawPushArrow, drawTints, ZONE_COLORS } from "../../render/marks.ts";
import { beside, disc, hexagon, type Pen, polyline, signedFigure, write } from "../../render/pen.ts";
import { drawBadges, drawBody, drawPlainTag } from "../../render/pieces.ts";
import { addTag, type Battle, setUp } from "../../rules/battle.ts";
import {
  facingOf,
  type HexTile,
  hexDistance,
  hexTileAt,
  lengthOf,
  type Offset,
  offsetBetween,
  rotate,
  shift,
} from "../../rules/hex.ts";
import { type Ability, isHarmful, type Level, lookUp, type TagDefinition } from "../../rules/level.ts";
import { allTiles } from "../../rules/map.ts";
import { LINKS, linkedId, tryLink } from "../../rules/trial.ts";
import { shownFootprint } from "../../rules/zones.ts";
import { flatMap } from "../model/level-file.ts";
import { entryAt, ZONE_NAMES, type ZoneName } from "../model/zone-edits.ts";
import type { EditorScene } from "./picture.tsx";

/** The widest hexagon of tiles that fits the largest board. */
export const MAX_REACH = 12;
const EFFECT_ZONES = ZONE_NAMES.filter((zone) => zone !== "cast");

/** Level ground in the shape of a hexagon, on which the real rules lay zones out. */
interface Patch {
  battle: Battle;
  centre: HexTile;
  tiles: HexTile[];
}

export function patchOf(level: Level, reach: number): Patch {
  const side = 2 * reach + 1;
  const battle = setUp({ ...level, map: flatMap(side, side), place: [] });
  const centre = hexTileAt(reach, reach);
  return { battle, centre, tiles: allTiles(battle).filter((tile) => hexDistance(centre, tile) <= reach) };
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
export function paintingScene(
  { battle, centre, tiles }: Patch,
  { zones }: Ability,
  zone: ZoneName,
): EditorScene {
  const pushes: Offset[] = zones.push;
  const others = zone === "cast" ? [] : EFFECT_ZONES.filter((other) => other !== zone);
  const draw = (pen: Pen, radius: number): void => {
    const pointOf = (tile: HexTile): BoardPoint => hexCentre(battle, tile, radius);
    for (const tile of tiles) {
      const offset = offsetBetween(centre, tile);
      const color = ZONE_COLORS[zone];
      const entry = entryAt(zones, zone, offset);
      drawHexGround(pen, battle, tile, radius);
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
      const text = typeof entry?.[2] === "number" ? signedFigure(entry[2]) : String(order || "");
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

/** The ability as the board shows it when it is aimed at this offset from the caster. */
export function castScene(level: Level, ability: Ability, [q, r]: Offset): EditorScene {
  // Centred between the caster and the aim, so that a long range still fits.
  const toAim: Offset = [Math.trunc(q / 2), Math.trunc(r / 2)];
  const toCaster: Offset = [toAim[0] - q, toAim[1] - r];
  const reach = EFFECT_ZONES.flatMap((zone) =>
    ability.zones[zone].map((entry) => rotate(entry, zone === "spawn" ? "e" : facingOf([q, r]))),
  ).reduce(
    (most, [dq, dr]) => Math.max(most, lengthOf([toAim[0] + dq, toAim[1] + dr])),
    Math.max(2, lengthOf(toAim), lengthOf(toCaster)),
  );
  const patch = patchOf(level, Math.min(MAX_REACH, reach));
  const [aim, caster] = [shift(patch.centre, toAim), shift(patch.centre, toCaster)];
  if (aim === undefined || caster === undefined)
    return footprintScene(patch, undefined, patch.centre, () => {});
  return footprintScene({ ...patch, centre: aim }, ability, caster, (pen, radius) =>
    drawCaster(pen, hexCentre(patch.battle, caster, radius), radius * 1.5),
  );
}

/** The tag on a tile, amid the first ability that it does set off. */
export function tagScene(level: Level, id: string): EditorScene {
  const ability = firstAbilitySetOff(level, lookUp(level.tags, id));
  const patch = patchOf(level, ability ? reachFor(ability, 1) : 1);
  const tag = addTag(patch.battle, id, patch.centre);
  return footprintScene(patch, ability, patch.centre, (pen, radius) => {
    if (!tag) return;
    (tag.hp > 0 ? drawBody : drawPlainTag)(pen, patch.battle, tag, radius);
    drawBadges(pen, patch.battle, tag, radius);
  });
}

/** Without the zones in which nothing comes of it. */
function firstAbilitySetOff(level: Level, tag: TagDefinition): Ability | undefined {
  for (const link of LINKS) {
    const { effects } = tryLink(level, tag, link);
    if (effects.size === 0) continue;
    const ability = lookUp(level.abilities, linkedId(tag, link) ?? "");
    return {
      ...ability,
      tag: effects.has("tag") ? ability.tag : null,
      spawn: effects.has("spawn") ? ability.spawn : null,
    };
  }
  return undefined;
}

function footprintScene(
  { battle, centre, tiles }: Patch,
  ability: Ability | undefined,
  from: HexTile,
  drawSource: EditorScene["draw"],
): EditorScene {
  const cast = ability && {
    aim: centre,
    zones: shownFootprint(battle, ability, from, centre),
    helps: !isHarmful(ability),
  };
  const draw = (pen: Pen, radius: number): void => {
    for (const tile of tiles) {
      drawHexGround(pen, battle, tile, radius);
      drawTints(pen, battle, tile, radius, { cast });
    }
    for (const { tile } of cast?.zones.push ?? [])
      hexagon(pen, hexCentre(battle, tile, radius), radius * 0.8, { fill: ZONE_COLORS.push, opacity: 0.25 });
    if (cast) drawCast(pen, battle, cast, radius);
    drawSource(pen, radius);
    for (const { tile, direction } of cast?.zones.push ?? [])
      drawPushArrow(pen, hexCentre(battle, tile, radius), direction, radius);
  };
  return { terrain: battle, draw };
}

function drawCaster(pen: Pen, point: BoardPoint, radius: number): void {
  disc(pen, point, radius * 0.4, { fill: "#1c66c4", stroke: THEME.text, width: radius * 0.08 });
}

function drawAim(pen: Pen, point: BoardPoint, radius: number): void {
  const paint = { stroke: THEME.accent, width: radius * 0.07 };
  disc(pen, point, radius * 0.22, paint);
  polyline(pen, [beside(point, radius, -0.34, 0), beside(point, radius, 0.34, 0)], paint);
  polyline(pen, [beside(point, radius, 0, -0.34), beside(point, radius, 0, 0.34)], paint);
}
