import { addTag, addUnit, type Battle, type BattleTag, isOnBoard, LAST_ROUND, type Unit } from "./battle.ts";
import { castAbility, resolveTriggers } from "./cast.ts";
import { hit } from "./effects.ts";
import type { BattleEvent } from "./event.ts";
import { type HexTile, hexTileAt, lengthOf, MAX_SIDE, type Offset, STEPS, shift } from "./hex.ts";
import { type Ability, type Level, levelSchema, lookUp, type TagDefinition } from "./level.ts";
import { fitsABoard } from "./limits.ts";
import { activate, endRound } from "./rounds.ts";
import { MAX_EFFORT, type Run, startRun } from "./run.ts";
import { walk } from "./walk.ts";
import { shownFootprint } from "./zones.ts";

// What a tag or an ability does is found by playing it alone on level ground, so that no summary has rules of its own.

export type Effect = "damage" | "heal" | "status" | "height" | "push" | "tag" | "spawn" | "move";

export const LINKS = ["onDestroyed", "onPickup", "periodic", "onExpired"] as const;
export type TagLink = (typeof LINKS)[number];

/** An offset beyond this is tried at this distance, where it is just as clear of the caster and the aim. */
const REACH = 6;
const SIDE = 2 * REACH + 1;
const CENTRE = hexTileAt(REACH, REACH);
const GROUND = new Array<number>(SIDE * MAX_SIDE).fill(2);

const BLANK = levelSchema.parse({ map: ["0"], place: [], tags: { blank: {} }, units: { dummy: {} } });
const BLANK_TAG = lookUp(BLANK.tags, "blank");
const UNITS = { dummy: { ...lookUp(BLANK.units, "dummy"), hp: Infinity } };

/** Some effects need a target that survives, and others a tile that is empty or can be cleared. */
const CROWDS = [
  { hp: Number.MAX_VALUE, isCrowded: true },
  { hp: 1, isCrowded: false },
];
type Crowd = (typeof CROWDS)[number];

export function linkedId(tag: TagDefinition, link: TagLink): string | null {
  return link === "periodic" ? tag.periodic.cast : tag[link];
}

/** What the ability can do when a unit casts it. With no cast zone, it is tried as if it reached anywhere. */
export function tryCast(level: Level, ability: Ability): Set<Effect> {
  // Only on the spot can one that moves its caster touch anyone on the aimed tile.
  const onTheSpot = ability.moveCaster ? ability.zones.cast.filter((aim) => lengthOf(aim) === 0) : [];
  const aims = [...sample(ability.zones.cast), ...onTheSpot.slice(0, 1)];
  const offsets = ability.anyTile || aims.length === 0 ? [STEPS.e, STEPS.se, [0, 0] as const] : aims;
  const events = offsets.flatMap(([q, r]) =>
    CROWDS.flatMap((crowd) => {
      const run = startTrial(level, BLANK_TAG, ability);
      const caster = addDummy(run, shift(CENTRE, [-q, -r]) ?? CENTRE, crowd);
      if (!caster) return [];
      addTargets(run, caster.at, crowd);
      castAbility(run, caster, "tried", CENTRE);
      return run.events;
    }),
  );
  return effectsIn(events);
}

interface LinkTrial {
  /** The rounds of its first two casts: none if it never goes off. */
  rounds: number[];
  effects: Set<Effect>;
}

/** Whether the tag ever sets off its linked ability, and what that can do. */
export function tryLink(level: Level, tag: TagDefinition, link: TagLink): LinkTrial {
  const id = linkedId(tag, link);
  if (id === null) return { rounds: [], effects: new Set() };
  const linked = link === "periodic" ? { periodic: { ...tag.periodic, cast: "tried" } } : { [link]: "tried" };
  const trials = CROWDS.map((crowd) => {
    const run = startTrial(level, { ...withoutLinks(tag), ...linked }, lookUp(level.abilities, id));
    const piece = addTag(run.battle, "tried", CENTRE);
    return { rounds: piece ? provoke(run, piece, link, crowd) : [], events: run.events };
  });
  return { rounds: trials[0]?.rounds ?? [], effects: effectsIn(trials.flatMap(({ events }) => events)) };
}

/** What befalls a unit that walks onto the tag, as its next turn begins. */
export function tryStanding(level: Level, tag: TagDefinition): Set<Effect> {
  const run = startTrial(level, withoutLinks(tag));
  addTag(run.battle, "tried", CENTRE);
  const unit = walkIn(run, { hp: Number.MAX_VALUE });
  if (unit) activate(run, unit);
  return effectsIn(run.events);
}

function withoutLinks(tag: TagDefinition): TagDefinition {
  return { ...tag, onDestroyed: null, onPickup: null, onExpired: null, periodic: BLANK_TAG.periodic };
}

function provoke(run: Run, piece: BattleTag, link: TagLink, crowd: Crowd): number[] {
  const { battle } = run;
  const casts = (): number => run.events.filter(({ type }) => type === "cast").length;
  addTargets(run, CENTRE, crowd, link === "onPickup" ? [CENTRE, CENTRE - 1] : []);
  if (link === "onPickup") walkIn(run, crowd);
  if (link === "onDestroyed") {
    hit(run, piece, piece.hp, "crash");
    run.events = [];
    resolveTriggers(run);
  }
  if (link === "onPickup" || link === "onDestroyed") return casts() > 0 ? [1] : [];
  const rounds: number[] = [];
  for (let round = 0; rounds.length < 2 && isOnBoard(battle, piece); ) {
    // The rounds in which only the counters change are skipped.
    const wait = Math.min(piece.lifetime || Infinity, piece.countdown || Infinity);
    round += wait;
    if (round > LAST_ROUND) break;
    piece.lifetime &&= piece.lifetime - wait + 1;
    piece.countdown &&= piece.countdown - wait + 1;
    endRound(run);
    if (casts() > rounds.length) rounds.push(round);
  }
  return rounds;
}

/** What the ability leaves behind does nothing, so that every event is its own. */
function startTrial(level: Level, tag: TagDefinition, ability?: Ability): Run {
  const left = { ...BLANK_TAG, hp: ability?.tag ? lookUp(level.tags, ability.tag).hp : 0 };
  const abilities: Level["abilities"] = {};
  if (ability) {
    const zones = { ...ability.zones };
    for (const [zone, entries] of Object.entries(zones)) Reflect.set(zones, zone, sample<Offset>(entries));
    abilities.tried = {
      ...ability,
      zones,
      tag: ability.tag && "left",
      spawn: ability.spawn && { unit: "dummy" },
    };
  }
  const battle: Battle = {
    level: { ...BLANK, tags: { tried: tag, left }, abilities, units: UNITS },
    columns: SIDE,
    rows: SIDE,
    heights: GROUND.slice(),
    bodies: new Array(GROUND.length).fill(null),
    tags: new Array(GROUND.length).fill(null),
    round: 1,
    activation: null,
    result: null,
    nextSerial: 0,
  };
  return startRun(battle, MAX_EFFORT);
}

/** Three entries will do: at most two of them are the caster's tile and the aim. */
function sample<Entry extends Offset>(zone: Entry[]): Offset[] {
  const isUsable = (entry: Entry): boolean => fitsABoard(entry) && entry[2] !== 0;
  const first = zone.find(isUsable);
  const second = zone.find((entry) => entry !== first && isUsable(entry));
  return [...new Set([first, second, zone.findLast(isUsable)])]
    .filter((entry) => entry !== undefined)
    .map((entry) => (lengthOf(entry) > REACH ? [REACH, 0, ...entry.slice(2)] : entry));
}

function addDummy({ battle }: Run, tile: HexTile, { hp }: Pick<Crowd, "hp">): Unit | undefined {
  const unit = addUnit(battle, { unit: "dummy" }, tile, 0);
  if (unit) unit.hp = hp;
  return unit;
}

function addTargets(run: Run, from: HexTile, crowd: Crowd, keptFree: HexTile[] = []): void {
  if (!crowd.isCrowded) return;
  const { damage, push } = shownFootprint(
    run.battle,
    lookUp(run.battle.level.abilities, "tried"),
    from,
    CENTRE,
  );
  for (const tile of [...damage, ...push.map((entry) => entry.tile)])
    if (!keptFree.includes(tile)) addDummy(run, tile, crowd);
}

function walkIn(run: Run, crowd: Pick<Crowd, "hp">): Unit | undefined {
  const unit = addDummy(run, CENTRE - 1, crowd);
  if (unit) walk(run, unit, [CENTRE]);
  // The walk is the trial's doing.
  run.events = run.events.filter(({ type }) => type !== "moved");
  return unit;
}

function effectsIn(events: BattleEvent[]): Set<Effect> {
  return new Set(events.flatMap((event) => effectOf(event) ?? []));
}

function effectOf(event: BattleEvent): Effect | undefined {
  switch (event.type) {
    case "hit":
      return event.cause === "ability" || event.cause === "ground" ? "damage" : "push";
    case "healed":
      return "heal";
    case "status":
      return event.status === "speed" && event.speedChange === 0 ? undefined : "status";
    case "height":
      return "height";
    case "shoved":
      return "push";
    case "appeared":
      return event.who.kind === "tag" ? "tag" : "spawn";
    case "moved":
      return event.to === event.who.at ? undefined : "move";
    default:
      return undefined;
  }
}
