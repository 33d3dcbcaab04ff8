import { commas, say, semicolons, type Text } from "../../language/text.ts";
import type { Marks } from "../render/marks.ts";
import { activeUnit, allTags, type Battle, type BattleTag, templateOf, type Unit } from "../rules/battle.ts";
import { facingToward, type HexTile, hexColumnName, hexDistance, rowOf, tileName } from "../rules/hex.ts";
import { lookUp } from "../rules/level.ts";
import { allTiles, BLOCKED, heightAt } from "../rules/map.ts";
import { comingUnits, tagSummary, unitCondition } from "./describe.ts";
import { pieceAt, pieceName, signed } from "./names.ts";

// What a battle's picture shows, as lines to listen to.

/** A longer list goes on in another line, so that any line fits a message. */
const PIECES_A_LINE = 6;
const TILES_A_LINE = 60;

function inParts<Item>(items: readonly Item[], size: number): Item[][] {
  const parts = Math.ceil(items.length / size);
  return Array.from({ length: parts }, (_, part) => items.slice(part * size, (part + 1) * size));
}

function grouped<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): [Key, Item[]][] {
  const groups = new Map<Key, Item[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups];
}

/** "A1 to D1, B2": row by row, with three or more side by side as a run. No tiles give no line. */
function tileLines(tiles: readonly HexTile[], line: (tiles: Text) => Text): Text[] {
  const runs: HexTile[][] = [];
  for (const tile of tiles.toSorted((a, b) => a - b)) {
    const run = runs.at(-1);
    if (run?.at(-1) === tile - 1 && rowOf(tile - 1) === rowOf(tile)) run.push(tile);
    else runs.push([tile]);
  }
  const items = runs.flatMap((run): Text[] => {
    const names = run.map(tileName);
    return run.length < 3
      ? names
      : [say("hexbox-survey.run", { from: names[0] ?? "", to: names.at(-1) ?? "" })];
  });
  return inParts(items, TILES_A_LINE).map((part) => line(commas(...part)));
}

export function sizeLine({ columns, rows }: Battle): Text {
  return say("hexbox-survey.size", { last: hexColumnName(columns - 1), rows });
}

/** Each side in the order in which it will act, then the objects and tags. */
export function pieceLines(battle: Battle): Text[] {
  const sides = (["ally", "enemy"] as const).flatMap((side) => {
    const units = comingUnits(battle).filter(({ kind }) => kind === side);
    return inParts(units, PIECES_A_LINE).map((part) =>
      say(`hexbox-survey.side.${side}`, { units: semicolons(...part.map((unit) => unitText(battle, unit))) }),
    );
  });
  const stateOf = ({ id, hp, lifetime, countdown }: BattleTag): string =>
    [id, hp, lifetime, countdown].join(" ");
  const tags = grouped(allTags(battle), stateOf).flatMap(([, alike]) => {
    const [tag] = alike;
    const places = alike.map(({ at }) => at);
    return tag
      ? tileLines(places, (tiles) => say("hexbox-survey.tags", { tag: tagText(battle, tag), tiles }))
      : [];
  });
  return [...sides, ...tags];
}

function unitText(battle: Battle, unit: Unit): Text {
  const from = activeUnit(battle)?.at ?? unit.at;
  const height = heightAt(battle, unit.at);
  const way = {
    steps: hexDistance(from, unit.at),
    direction: say(`hexbox-survey.direction.${facingToward(from, unit.at)}`),
  };
  return commas(
    pieceAt(battle.level, unit),
    unitCondition(battle, unit),
    templateOf(battle.level, unit).flying && say("hexbox-pieces.flies"),
    height > 0 && say("hexbox-turn.choice.height", { height }),
    way.steps > 0 && say("hexbox-survey.away", way),
  );
}

function tagText({ level }: Battle, tag: BattleTag): Text {
  const { hp, lifetime, countdown } = tag;
  return commas(
    pieceName(level, tag),
    hp > 0 && say("hexbox-pieces.hp", { hp }),
    lifetime > 0 && say("hexbox-survey.lifetime", { rounds: lifetime }),
    countdown > 0 && say("hexbox-survey.countdown", { rounds: countdown }),
  );
}

/** What each kind of tag on the board does. */
export function keyLines(battle: Battle): Text[] {
  const { level } = battle;
  return [...new Set(allTags(battle).map(({ id }) => id))].map((id) =>
    say("hexbox-turn.step.ground", {
      name: pieceName(level, { kind: "tag", id }),
      summary: tagSummary(level, lookUp(level.tags, id)),
    }),
  );
}

/** The commonest height goes last, as "the rest". */
export function groundLines(battle: Battle): Text[] {
  const byHeight = grouped(allTiles(battle), (tile) => heightAt(battle, tile)).sort(([a], [b]) => a - b);
  const open = byHeight.filter(([height]) => height !== BLOCKED);
  const [usual = 0] = open.toSorted(([, a], [, b]) => b.length - a.length)[0] ?? [];
  const lines = byHeight
    .filter(([height]) => height !== usual)
    .flatMap(([height, those]) =>
      tileLines(those, (tiles) =>
        height === BLOCKED
          ? say("hexbox-survey.blocked", { tiles, pits: battle.level.rules.pits })
          : say("hexbox-survey.height", { height, tiles }),
      ),
    );
  return [...lines, say("hexbox-survey.usualHeight", { height: usual, isAll: open.length === 1 })];
}

export function threatLines(threats: ReadonlyMap<HexTile, number>): Text[] {
  if (threats.size === 0) return [say("hexbox-survey.noThreats")];
  return grouped(threats.keys(), (tile) => threats.get(tile) ?? 0)
    .sort(([a], [b]) => b - a)
    .flatMap(([foes, those]) =>
      tileLines(those, (tiles) => say("hexbox-survey.threatened", { foes, tiles })),
    );
}

/** Where the unit can stand, by how many foes could strike it there. */
export function footingLines(
  at: HexTile,
  reach: readonly HexTile[],
  threats: ReadonlyMap<HexTile, number>,
): Text[] {
  const moves = grouped(reach, (tile) => threats.get(tile) ?? 0)
    .sort(([a], [b]) => a - b)
    .flatMap(([foes, those]) => tileLines(those, (tiles) => say("hexbox-survey.moves", { foes, tiles })));
  return [say("hexbox-survey.footing", { tile: tileName(at), foes: threats.get(at) ?? 0 }), ...moves];
}

/** The path, the range and the zones of what is being planned. */
export function planLines({ path, range = [], cast }: Marks): Text[] {
  const { damage = [], tag = [], spawn = [], height = [], push = [] } = cast?.zones ?? {};
  const zone = (name: "range" | "damage" | "tag" | "spawn", those: readonly HexTile[]): Text[] =>
    tileLines(those, (tiles) => say(`hexbox-survey.zone.${name}`, { tiles }));
  const tilesOf = (entries: { tile: HexTile }[]): HexTile[] => entries.map(({ tile }) => tile);
  return [
    ...(path ? [say("hexbox-survey.path", { tiles: commas(...path.map(tileName)) })] : []),
    ...zone("range", range),
    ...zone("damage", damage),
    ...grouped(height, ({ amount }) => amount).flatMap(([amount, entries]) =>
      tileLines(tilesOf(entries), (tiles) =>
        say("hexbox-survey.zone.height", { change: signed(amount), tiles }),
      ),
    ),
    ...grouped(push, ({ direction }) => direction).flatMap(([way, entries]) =>
      tileLines(tilesOf(entries), (tiles) =>
        say("hexbox-survey.zone.push", { direction: say(`hexbox-survey.direction.${way}`), tiles }),
      ),
    ),
    ...zone("tag", tag),
    ...zone("spawn", spawn),
  ];
}
