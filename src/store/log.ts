import {
  and,
  asc,
  desc,
  eq,
  gt,
  inArray,
  isNotNull,
  lte,
  type Placeholder,
  type SQL,
  sql,
} from "drizzle-orm";
import type { Outcome } from "../game/draft.ts";
import type { Entry } from "../game/entry.ts";
import type { Event } from "../game/event.ts";
import { evolve } from "../game/evolve.ts";
import { writeEntry } from "../game/record/write.ts";
import { NEW_SEASON, type State } from "../game/state.ts";
import type { Db } from "../runtime/database.ts";
import { prepared } from "../runtime/database.ts";
import { entries, involvements, snapshots } from "./schema.ts";
import { packState, readSnapshot, SNAPSHOT_EVERY } from "./snapshots.ts";

export type StoredEntry = typeof entries.$inferSelect;

/** An entry as it is stored, but for its season. */
export interface LogRow {
  entry: Omit<typeof entries.$inferInsert, "seasonId">;
  snapshot: Buffer | undefined;
}

/** A place in the log. */
export interface Link {
  seq: number;
  depth: number;
}

export const LOG_START: Link = { seq: 0, depth: 0 };

const PAGE = 1000;
const SEASON_ID = sql.placeholder("seasonId");
const SEQ = sql.placeholder("seq");

/** `parent` is the entry in force that this one builds on or, for an undo, restores. */
export function logRow(
  seq: number,
  parent: Link,
  at: number,
  entry: Entry,
  { state, events }: Outcome,
): LogRow {
  const inForce = entry.type !== "undo";
  const depth = parent.depth + (inForce ? 1 : 0);
  return {
    entry: {
      seq,
      parent: parent.seq,
      depth,
      at,
      type: entry.type,
      line: writeEntry(entry),
      events,
      remixer: entry.type === "join" || entry.type === "remix" ? entry.player : null,
      remix: state.remix,
      sizes: state.players.map((player) => player.size),
      inForce,
    },
    snapshot: inForce && depth % SNAPSHOT_EVERY === 0 ? packState(state) : undefined,
  };
}

const insertEntry = prepared((db) =>
  db.insert(entries).values({
    seasonId: SEASON_ID,
    seq: SEQ,
    parent: sql.placeholder("parent"),
    depth: sql.placeholder("depth"),
    at: sql.placeholder("at"),
    type: sql.placeholder("type"),
    line: sql.placeholder("line"),
    events: sql.placeholder("events"),
    remixer: sql.placeholder("remixer"),
    remix: sql.placeholder("remix"),
    sizes: sql.placeholder("sizes"),
    moderatorId: sql.placeholder("moderatorId"),
    inForce: sql.placeholder("inForce"),
  }),
);

const insertInvolvement = prepared((db) =>
  db.insert(involvements).values({
    seasonId: SEASON_ID,
    seq: SEQ,
    playerId: sql.placeholder("playerId"),
    isRemix: sql.placeholder("isRemix"),
  }),
);

const deleteInvolvement = prepared((db) =>
  db
    .delete(involvements)
    .where(
      and(
        eq(involvements.seasonId, SEASON_ID),
        eq(involvements.playerId, sql.placeholder("playerId")),
        eq(involvements.seq, SEQ),
      ),
    ),
);

/** Its remixer, and whoever its events name as a tile's or a powerup's owner: a few more than those whom it hurt. */
function involvedIn({ remixer, events }: LogRow["entry"]): Set<string> {
  const named = events.map((event) => ("owner" in event ? event.owner : "from" in event && event.from));
  return new Set([remixer, ...named].filter((id) => typeof id === "string"));
}

export function insertRows(db: Db, seasonId: number, rows: readonly LogRow[]): void {
  for (const { entry, snapshot } of rows) {
    insertEntry(db).run({ ...entry, seasonId, moderatorId: entry.moderatorId ?? null });
    for (const playerId of involvedIn(entry))
      insertInvolvement(db).run({ seasonId, seq: entry.seq, playerId, isRemix: entry.remixer !== null });
    if (snapshot) db.insert(snapshots).values({ seasonId, seq: entry.seq, state: snapshot }).run();
  }
}

export function inSeason(
  seasonId: number | Placeholder,
  ...conditions: (SQL | undefined)[]
): SQL | undefined {
  return and(eq(entries.seasonId, seasonId), ...conditions);
}

export const IN_FORCE = eq(entries.inForce, true);

export function cancelEntries(db: Db, seasonId: number, seqs: readonly number[]): void {
  const cancelled = db
    .update(entries)
    .set({ inForce: false })
    .where(inSeason(seasonId, inArray(entries.seq, seqs)))
    .returning()
    .all();
  for (const entry of cancelled)
    for (const playerId of involvedIn(entry))
      deleteInvolvement(db).run({ seasonId, playerId, seq: entry.seq });
}

const updatePost = prepared((db) =>
  db
    .update(entries)
    .set({
      postChannelId: sql`${sql.placeholder("channelId")}`,
      postMessageId: sql`${sql.placeholder("messageId")}`,
    })
    .where(inSeason(SEASON_ID, eq(entries.seq, SEQ)))
    .returning(),
);

/** Gives the entries as they are now. */
export function notePost(
  db: Db,
  seasonId: number,
  seqs: readonly number[],
  channelId: string,
  messageId: string,
): StoredEntry[] {
  return seqs.flatMap((seq) => updatePost(db).all({ seasonId, seq, channelId, messageId }));
}

/** The remixes that one message holds, undone or not, in order. */
export function entriesInPost(db: Db, seasonId: number, messageId: string): StoredEntry[] {
  return db
    .select()
    .from(entries)
    .where(inSeason(seasonId, eq(entries.postMessageId, messageId)))
    .orderBy(entries.seq)
    .all();
}

const selectEntry = prepared((db) =>
  db
    .select()
    .from(entries)
    .where(inSeason(SEASON_ID, eq(entries.seq, SEQ))),
);

export function findEntry(db: Db, seasonId: number, seq: number): StoredEntry | undefined {
  return selectEntry(db).get({ seasonId, seq });
}

const selectLastEntry = prepared((db) =>
  db.select().from(entries).where(inSeason(SEASON_ID)).orderBy(desc(entries.seq)).limit(1),
);

/** The last one written, in force or not. */
export function lastEntry(db: Db, seasonId: number): StoredEntry | undefined {
  return selectLastEntry(db).get({ seasonId });
}

/** The newest entries in force, newest first; with `through`, none later than it. */
export function newestInForce(db: Db, seasonId: number, limit: number, through?: number): StoredEntry[] {
  const wanted = inSeason(seasonId, IN_FORCE, through === undefined ? undefined : lte(entries.seq, through));
  return db.select().from(entries).where(wanted).orderBy(desc(entries.seq)).limit(limit).all();
}

/** The entries in force that published these remixes, in order. */
export function findRemixes(db: Db, seasonId: number, numbers: readonly number[]): StoredEntry[] {
  const wanted = inSeason(seasonId, inArray(entries.remix, numbers), IN_FORCE, isNotNull(entries.remixer));
  return db.select().from(entries).where(wanted).orderBy(entries.remix).all();
}

const selectTimeAfter = prepared((db) =>
  db
    .select({ at: entries.at })
    .from(entries)
    .where(inSeason(SEASON_ID, IN_FORCE, gt(entries.seq, SEQ)))
    .orderBy(entries.seq)
    .limit(1),
);

/** The time of the first entry in force after `seq`. */
export function firstTimeAfter(db: Db, seasonId: number, seq: number): number | undefined {
  return selectTimeAfter(db).get({ seasonId, seq })?.at;
}

/** The events of each entry in force after `after`, up to and including `through`, read a page at a time. */
export function* eventsBetween(
  db: Db,
  seasonId: number,
  after: number,
  through: number,
): Generator<readonly Event[]> {
  for (let seq: number | undefined = after; seq !== undefined; ) {
    const page: { seq: number; events: readonly Event[] }[] = db
      .select({ seq: entries.seq, events: entries.events })
      .from(entries)
      .where(inSeason(seasonId, IN_FORCE, gt(entries.seq, seq), lte(entries.seq, through)))
      .orderBy(asc(entries.seq))
      .limit(PAGE)
      .all();
    for (const row of page) yield row.events;
    seq = page.at(-1)?.seq;
  }
}

/** The next page of the record after `seq`, undone entries and undos included. What a wrong clock dated is a comment. */
export function linesAfter(
  db: Db,
  seasonId: number,
  seq: number,
): { seq: number; at: number; line: string }[] {
  return db
    .select({
      seq: entries.seq,
      at: entries.at,
      line: sql<string>`iif(${entries.mistimed}, '# Under a wrong clock: ', '') || ${entries.line}`,
    })
    .from(entries)
    .where(inSeason(seasonId, gt(entries.seq, seq)))
    .orderBy(asc(entries.seq))
    .limit(PAGE)
    .all();
}

/** The state after any entry, undone or not: its events folded onto the nearest state that is `known` or stored. */
export function loadState(
  db: Db,
  seasonId: number,
  seq: number,
  known?: (seq: number) => State | undefined,
): State {
  const chain: (readonly Event[])[] = [];
  let state: State | undefined;
  for (let next = seq; !state; ) {
    state = next === 0 ? NEW_SEASON : known?.(next);
    if (state) break;
    const entry = selectEntry(db).get({ seasonId, seq: next });
    if (!entry) throw new Error(`season ${seasonId} has no entry ${next}`);
    if (entry.depth % SNAPSHOT_EVERY === 0) state = readSnapshot(db, seasonId, next);
    if (!state) chain.push(entry.events);
    next = entry.parent;
  }
  return chain.reduceRight(evolve, state);
}
