import { type HexTile, readHexTile } from "./hex.ts";
import { type Level, lookUp, type Placement, type Template } from "./level.ts";
import { isOpen, readMap, type Terrain } from "./map.ts";

export const LAST_ROUND = 200;

export type Side = "ally" | "enemy";
/** As the allies see it. */
export type Result = "won" | "lost" | "draw";

export interface BattlePiece {
  kind: Side | "tag";
  /** Its key in the level's `units`, `enemies` or `tags`. */
  id: string;
  at: HexTile;
  /** Counts up as pieces enter the board. */
  serial: number;
  hp: number;
}

export interface Unit extends BattlePiece {
  kind: Side;
  shield: boolean;
  stunned: boolean;
  crit: boolean;
  speedChange: number;
  /** The round it appeared in; 0 if the level placed it. */
  summonedIn: number;
  /** The last round in which it was activated or inert. */
  doneWith: number;
}

/** An object if it has hit points, else a plain tag. */
export interface BattleTag extends BattlePiece {
  kind: "tag";
  lifetime: number;
  countdown: number;
}

export type Body = Unit | BattleTag;

interface Activation {
  serial: number;
  moved: boolean;
  cast: boolean;
}

/** Plain data, which survives JSON. */
export interface Battle extends Terrain {
  level: Level;
  /** By tile. */
  bodies: (Body | null)[];
  /** The plain tags, by tile. */
  tags: (BattleTag | null)[];
  round: number;
  activation: Activation | null;
  result: Result | null;
  nextSerial: number;
}

/** The board as the level lays it out, before anyone is activated. It needn't have both sides yet. */
export function setUp(level: Level): Battle {
  const terrain = readMap(level.map);
  const battle: Battle = {
    ...terrain,
    level,
    bodies: terrain.heights.map(() => null),
    tags: terrain.heights.map(() => null),
    round: 1,
    activation: null,
    result: null,
    nextSerial: 0,
  };
  for (const placement of level.place) {
    const tile = readHexTile(placement.at);
    if (!isOpen(battle, tile)) continue;
    if (placement.tag === undefined) addUnit(battle, placement, tile, 0);
    else addTag(battle, placement.tag, tile);
  }
  return battle;
}

export function copyBattle(battle: Battle): Battle {
  return {
    ...battle,
    heights: battle.heights.slice(),
    bodies: battle.bodies.map((body) => body && { ...body }),
    tags: battle.tags.map((tag) => tag && { ...tag }),
    activation: battle.activation && { ...battle.activation },
  };
}

/** Adds nothing where a body is. */
export function addUnit(
  battle: Battle,
  { unit, enemy = "" }: Pick<Placement, "unit" | "enemy">,
  at: HexTile,
  round: number,
): Unit | undefined {
  if (battle.bodies[at]) return undefined;
  const kind = unit === undefined ? "enemy" : "ally";
  const id = unit ?? enemy;
  const added: Unit = {
    kind,
    id,
    at,
    serial: battle.nextSerial++,
    hp: templateOf(battle.level, { kind, id }).hp,
    shield: false,
    stunned: false,
    crit: false,
    speedChange: 0,
    summonedIn: round,
    doneWith: round,
  };
  battle.bodies[at] = added;
  return added;
}

/** A plain tag replaces a plain tag; an object is not added where a body is. */
export function addTag(battle: Battle, id: string, at: HexTile): BattleTag | undefined {
  const { hp, lifetime, periodic } = lookUp(battle.level.tags, id);
  if (hp > 0 && battle.bodies[at]) return undefined;
  const countdown = periodic.first || periodic.every;
  const added: BattleTag = { kind: "tag", id, at, serial: battle.nextSerial++, hp, lifetime, countdown };
  (hp > 0 ? battle.bodies : battle.tags)[at] = added;
  return added;
}

export function removePiece(battle: Battle, piece: Body): void {
  (battle.bodies[piece.at] === piece ? battle.bodies : battle.tags)[piece.at] = null;
}

export function relocate(battle: Battle, body: Body, to: HexTile): void {
  battle.bodies[body.at] = null;
  battle.bodies[to] = body;
  body.at = to;
}

export function isOnBoard(battle: Battle, piece: Body): boolean {
  return battle.bodies[piece.at] === piece || battle.tags[piece.at] === piece;
}

export function isUnit(body: Body | null | undefined): body is Unit {
  return !!body && body.kind !== "tag";
}

export function isInert(battle: Battle, unit: Unit): boolean {
  return unit.summonedIn === battle.round;
}

export function templateOf(level: Level, { kind, id }: Pick<Unit, "kind" | "id">): Template {
  return lookUp(kind === "ally" ? level.units : level.enemies, id);
}

export function definitionOf(
  level: Level,
  { kind, id }: Pick<BattlePiece, "kind" | "id">,
): { name: string; color: string; hp: number } {
  return kind === "tag" ? lookUp(level.tags, id) : templateOf(level, { kind, id });
}

export function activeUnit(battle: Battle): Unit | undefined {
  return battle.bodies.find((body): body is Unit => !!body && body.serial === battle.activation?.serial);
}

/** Every unit, inert ones too, in the order in which a round activates them. */
export function turnOrder({ level, bodies }: Battle): Unit[] {
  const initiative = (unit: Unit): number => templateOf(level, unit).initiative;
  const isEnemy = (unit: Unit): number => Number(unit.kind === "enemy");
  return bodies
    .filter(isUnit)
    .sort((a, b) => initiative(b) - initiative(a) || isEnemy(a) - isEnemy(b) || a.serial - b.serial);
}

/** Plain tags and objects, oldest first. */
export function allTags({ bodies, tags }: Battle): BattleTag[] {
  return bodies
    .concat(tags)
    .filter((piece) => piece?.kind === "tag")
    .sort((a, b) => a.serial - b.serial);
}
