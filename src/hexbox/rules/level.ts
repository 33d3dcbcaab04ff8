import * as z from "zod";
import { HEX_DIRECTIONS, MAX_SIDE, type Offset, readHexTile } from "./hex.ts";
import { cellsOf } from "./map.ts";

export const MAX_LEVEL_BYTES = 1024 * 1024;
/** Of each of tags, abilities, units and enemies. */
export const MAX_DEFINITIONS = 200;

export const STATUSES = ["shield", "stun", "crit", "speed"] as const;
export type Status = (typeof STATUSES)[number];

/** The ways in which one field can be wrong. */
export const FIELD_FAULTS = [
  "whole",
  "negative",
  "belowOne",
  "flag",
  "text",
  "reference",
  "color",
  "object",
  "list",
  "offset",
  "spawn",
  "heightEntry",
  "pushEntry",
  "tile",
  "placement",
  "id",
  "definitions",
  "version",
  "map",
  "noRows",
  "place",
  "direction",
  "status",
  "tooManyDefinitions",
  "row",
  "tooWide",
  "tooTall",
] as const;
export type FieldFault = (typeof FIELD_FAULTS)[number];

/** zod takes any string as a message. This one is a checked code. */
function fault(code: FieldFault): string {
  return code;
}

const whole = z.int(fault("whole"));
const count = whole.min(0, fault("negative"));
const flag = z.boolean(fault("flag")).default(false);
const text = z.string(fault("text"));
const reference = z.string(fault("reference"));
const link = reference.nullable().default(null);

const COLOR = fault("color");
const color = z.string(COLOR).regex(/^#([\da-f]{3}){1,2}$/i, COLOR);

function fields<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape> {
  return z.object(shape, fault("object"));
}

/** A list is read no further than this many bad items: zod's stack overflows on a megabyte of them. */
const MAX_BAD_ITEMS = 10;

function list<Item>(item: z.ZodType<Item>, error = fault("list")): z.ZodType<Item[]> {
  const untilTooManyBad = (given: unknown): unknown => {
    if (!Array.isArray(given) || given.length <= MAX_BAD_ITEMS) return given;
    let bad = 0;
    const last = given.findIndex((one) => !item.safeParse(one).success && ++bad === MAX_BAD_ITEMS);
    return last < 0 ? given : given.slice(0, last + 1);
  };
  return z.preprocess(untilTooManyBad, z.array(item, error));
}

/** The rules skip an offset that its zone already lists, so it is dropped here, once. */
function zone<Entry extends Offset>(entry: z.ZodType<Entry>): z.ZodPrefault<z.ZodType<Entry[]>> {
  const withoutRepeats = (entries: Entry[]): Entry[] => {
    const seen = new Set<string>();
    return entries.filter(([q, r]) => !seen.has(`${q},${r}`) && seen.add(`${q},${r}`));
  };
  return list(entry).transform(withoutRepeats).prefault([]);
}

const area = zone(z.tuple([whole, whole], fault("offset")));
const direction = z.enum(HEX_DIRECTIONS, fault("direction"));

const tag = fields({
  name: text.optional(),
  color: color.default("#b5651d"),
  description: text.default(""),
  damage: count.default(0),
  heal: count.default(0),
  lifetime: count.default(0),
  hp: count.default(0),
  pushable: flag,
  collectible: flag,
  triggerOnPass: flag,
  onDestroyed: link,
  onExpired: link,
  onPickup: link,
  periodic: fields({ every: count.default(0), first: count.default(0), cast: link }).prefault({}),
});

const ability = fields({
  name: text.optional(),
  color: color.default("#d04040"),
  damage: count.default(0),
  heal: count.default(0),
  status: z.enum(STATUSES, fault("status")).nullable().default(null),
  speedChange: whole.default(0),
  tag: link,
  spawn: fields({ unit: reference.optional(), enemy: reference.optional() })
    .refine((spawn) => namesOne(spawn.unit, spawn.enemy), fault("spawn"))
    .nullable()
    .default(null),
  rotatable: flag,
  moveCaster: flag,
  anyTile: flag,
  zones: fields({
    cast: area,
    damage: area,
    tag: area,
    spawn: area,
    height: zone(z.tuple([whole, whole, whole], fault("heightEntry"))),
    push: zone(z.tuple([whole, whole, direction], fault("pushEntry"))),
  }).prefault({}),
});

const template = fields({
  name: text.optional(),
  color: color.default("#4080d0"),
  hp: whole.min(1, fault("belowOne")).default(10),
  speed: count.default(3),
  initiative: whole.default(0),
  flying: flag,
  abilities: list(reference)
    .transform((ids) => [...new Set(ids)])
    .prefault([]),
});

const TILE = fault("tile");
const placement = fields({
  unit: reference.optional(),
  enemy: reference.optional(),
  tag: reference.optional(),
  at: z
    .string(TILE)
    .trim()
    .toUpperCase()
    .refine((name) => readHexTile(name) !== undefined, TILE),
}).refine((one) => namesOne(one.unit, one.enemy, one.tag), fault("placement"));

function namesOne(...ids: (string | undefined)[]): boolean {
  return ids.filter((id) => id !== undefined).length === 1;
}

type Named<Definition> = Definition & { name: string };

function definitions<Definition extends { name?: string | undefined }>(
  definition: z.ZodType<Definition>,
): z.ZodType<Record<string, Named<Definition>>> {
  const key = z.string().regex(/^\S+$/, fault("id"));
  // Read as a Map, since z.record drops the id "__proto__".
  return z
    .custom<object>(
      (all) => typeof all === "object" && all !== null && !Array.isArray(all),
      fault("definitions"),
    )
    .refine((all) => Object.keys(all).length <= MAX_DEFINITIONS, fault("tooManyDefinitions"))
    .transform((all) => new Map<string, unknown>(Object.entries(all)))
    .pipe(z.map(key, definition))
    .transform((all) =>
      Object.fromEntries([...all].map(([id, one]) => [id, { ...one, name: one.name?.trim() || id }])),
    )
    .prefault({});
}

const ROW = fault("row");
const row = z
  .string(ROW)
  .refine((cells) => cellsOf(cells).every((cell) => /^[0-5#]$/.test(cell)), ROW)
  .refine((cells) => cellsOf(cells).length <= MAX_SIDE, fault("tooWide"));

/** The shape of a level and its defaults. `checkLevel` adds the checks that span fields. */
export const levelSchema = fields({
  hexbox: z.literal(1, fault("version")).default(1),
  name: text.trim().default(""),
  description: text.default(""),
  map: list(row, fault("map"))
    .refine((rows) => rows.length > 0, fault("noRows"))
    .refine((rows) => rows.length <= MAX_SIDE, fault("tooTall")),
  rules: fields({
    pits: flag,
    minSpeed: count.default(2),
    highGround: count.default(1),
    lowGround: count.default(1),
  }).prefault({}),
  tags: definitions(tag),
  abilities: definitions(ability),
  units: definitions(template),
  enemies: definitions(template.extend({ color: color.default("#8a2f3a") })),
  place: list(placement, fault("place")),
});

export type Level = z.output<typeof levelSchema>;
export type TagDefinition = Level["tags"][string];
export type Ability = Level["abilities"][string];
export type Template = Level["units"][string];
export type Placement = Level["place"][number];

/** For ids that `checkLevel` has vouched for. */
export function lookUp<Definition>(all: Record<string, Definition>, id: string): Definition {
  const definition = all[id];
  if (!definition) throw new Error(`The level does not define "${id}".`);
  return definition;
}

export function isHarmful({ damage, status, speedChange, zones }: Ability): boolean {
  return damage > 0 || status === "stun" || (status === "speed" && speedChange < 0) || zones.push.length > 0;
}
