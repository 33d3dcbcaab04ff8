import { deflateSync, inflateSync } from "node:zlib";
import { and, desc, eq, inArray, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import type { Db } from "../../runtime/database.ts";
import type { Transaction } from "../../runtime/transaction.ts";
import { forgetUnknownCredits } from "../../store/literals/convert.ts";
import { looksOf } from "../../store/members.ts";
import {
  drafts,
  entries,
  headlines,
  members,
  outbox,
  reasons,
  roleHolders,
  seasons,
  snapshots,
} from "../../store/schema.ts";
import type { Season } from "../../store/seasons.ts";
import { updateSeason } from "../../store/seasons.ts";
import { UNNAMED } from "../../text/notices/cast.ts";
import { noteChange } from "../changes.ts";
import type { Tx } from "../view.ts";
import { noteUsedStart } from "./marks.ts";
import { erasures } from "./schema.ts";

/** Takes a person out of another game's tables, for one server. */
export type Forgetter = (tx: Transaction, guildId: string, userId: string) => void;

const UNNAMED_ID = "unnamed-";

/** More than this are thinned out, which bounds the work and only makes old boards slower to load. */
const SNAPSHOTS_REWRITTEN = 100;

/** Only a Discord id is long enough to be told from the words and numbers round it. */
export function canBeForgotten(id: string): boolean {
  return /^\d{15,20}$/.test(id);
}

/** Each table that has this column, with its text columns. Asking SQLite means that no table can be missed. */
function tablesWith(db: Db, column: string): Map<string, string[]> {
  const rows = db.all<{ table: string; columns: string }>(sql`
    SELECT t.name AS "table", json_group_array(c.name) FILTER (WHERE c.type LIKE 'text') AS columns
    FROM sqlite_schema t, pragma_table_info(t.name) c
    WHERE t.type = 'table' GROUP BY t.name HAVING max(c.name = ${column})`);
  return new Map(rows.map(({ table, columns }) => [table, JSON.parse(columns) as string[]]));
}

/** A `userId` marks a row that is one person's own, such as their settings or a sign-in. */
function deleteOwnRows(db: Db, guildId: string, userId: string): void {
  for (const [table, columns] of tablesWith(db, "userId")) {
    const here = columns.includes("guildId")
      ? sql`guildId = ${guildId}`
      : sql`seasonId IN (SELECT id FROM ${seasons} WHERE ${seasons.guildId} = ${guildId})`;
    db.run(sql`DELETE FROM ${sql.identifier(table)} WHERE userId = ${userId} AND ${here}`);
  }
}

function replaceInTables(db: Db, seasonId: number, userId: string, alias: string): void {
  for (const [table, columns] of tablesWith(db, "seasonId"))
    for (const column of columns.map((name) => sql.identifier(name)))
      db.run(sql`
        UPDATE ${sql.identifier(table)} SET ${column} = replace(${column}, ${userId}, ${alias})
        WHERE seasonId = ${seasonId} AND instr(${column}, ${userId})`);
}

function replaceInSnapshots(db: Db, seasonId: number, userId: string, alias: string): void {
  const inSeason = eq(snapshots.seasonId, seasonId);
  const all = db.select().from(snapshots).where(inSeason).orderBy(desc(snapshots.seq)).all();
  const stride = Math.ceil(all.length / SNAPSHOTS_REWRITTEN);
  db.delete(snapshots).where(inSeason).run();
  for (const snapshot of all.filter((_, index) => index % stride === 0)) {
    let text: string;
    try {
      text = inflateSync(snapshot.state).toString();
    } catch {
      // The log serves in place of a damaged one.
      continue;
    }
    db.insert(snapshots)
      .values({ ...snapshot, state: deflateSync(text.replaceAll(userId, alias)) })
      .run();
  }
}

/** What people wrote stays as it is, but for a mention. Nothing pings them, and no literal keeps a nickname. */
function dropMentions(db: Db, guildId: string, seasonIds: readonly number[], userId: string): void {
  const holdsId = (column: SQLiteColumn): SQL => sql`instr(${column}, ${userId})`;
  const without = (column: SQLiteColumn): SQL =>
    sql`replace(replace(${column}, ${`<@${userId}>`}, ${UNNAMED}), ${`<@!${userId}>`}, ${UNNAMED})`;
  const news = and(inArray(headlines.seasonId, seasonIds), holdsId(headlines.headline));
  const posts = eq(outbox.guildId, guildId);
  db.delete(headlines)
    .where(and(news, sql`instr(${headlines.headline} -> 'unmatched', ${userId})`))
    .run();
  db.update(headlines)
    .set({ headline: without(headlines.headline) })
    .where(news)
    .run();
  db.update(reasons)
    .set({ text: without(reasons.text) })
    .where(and(inArray(reasons.seasonId, seasonIds), holdsId(reasons.text)))
    .run();
  db.update(outbox)
    .set({ notices: without(outbox.notices) })
    .where(and(posts, holdsId(outbox.notices)))
    .run();
  db.update(outbox)
    .set({
      pings: sql`(SELECT json_group_array(value) FROM json_each(${outbox.pings}) WHERE value != ${userId})`,
    })
    .where(and(posts, holdsId(outbox.pings)))
    .run();
}

/** Where they didn't play, notices may still hold their id: as a moderator, or as someone who was invited. */
function replaceInNotices(db: Db, guildId: string, seasonIds: readonly number[], userId: string): void {
  const places = [
    [headlines.headline, inArray(headlines.seasonId, seasonIds)],
    [reasons.text, inArray(reasons.seasonId, seasonIds)],
    [outbox.notices, eq(outbox.guildId, guildId)],
  ] as const;
  for (const [column, here] of places)
    db.run(sql`
      UPDATE ${column.table} SET ${sql.identifier(column.name)} = replace(${column}, ${userId}, ${UNNAMED})
      WHERE ${here} AND instr(${column}, ${userId})`);
}

/** Their land, remixes and rank stay, under an id and a name that say nothing. */
function unname(tx: Tx, season: Season, userId: string, taken: ReadonlySet<string>): void {
  const { db } = tx;
  let number = 1;
  while (taken.has(UNNAMED_ID + number)) number++;
  db.delete(drafts)
    .where(and(eq(drafts.seasonId, season.id), eq(drafts.playerId, userId)))
    .run();
  db.update(members)
    .set({ name: UNNAMED, reminderDue: false, pingedAt: null, seenSeq: null })
    .where(and(eq(members.seasonId, season.id), eq(members.playerId, userId)))
    .run();
  replaceInTables(db, season.id, userId, UNNAMED_ID + number);
  replaceInSnapshots(db, season.id, userId, UNNAMED_ID + number);
  tx.commits.after(() => tx.states.clear());
  noteChange(tx, season.id);
}

/** True if they played in it. */
function forgetInSeason(tx: Tx, season: Season, userId: string): boolean {
  const { db } = tx;
  const inSeason = eq(entries.seasonId, season.id);
  const looks = looksOf(db, season.id);
  const moderated = db
    .update(entries)
    .set({ moderatorId: null })
    .where(and(inSeason, eq(entries.moderatorId, userId)))
    .run();
  if (moderated.changes > 0) forgetUnknownCredits(db, season);

  if (season.winnerRoleGiverId === userId) updateSeason(db, season.id, { winnerRoleGiverId: null });

  const joiners = db.selectDistinct({ id: entries.remixer }).from(entries).where(inSeason).all();
  const players = new Set([...looks.keys(), ...joiners.flatMap(({ id }) => id ?? [])]);
  if (!players.has(userId)) return false;
  const start = and(inSeason, eq(entries.remixer, userId), eq(entries.inForce, true));
  if (db.select().from(entries).where(start).limit(1).get()) noteUsedStart(db, season.id, userId);
  unname(tx, season, userId, players);
  return true;
}

/**
 * Takes a person's id and names out of one server's data, and says whether it held any. `eraseTraces` must follow.
 * This is the one change that is ever made to a log's entries.
 */
export function forgetPerson(
  tx: Tx,
  guildId: string,
  userId: string,
  forgetters: readonly Forgetter[],
): boolean {
  const { db } = tx;
  const changes = (): unknown => db.$client.prepare("SELECT total_changes()").pluck().get();
  const before = changes();
  const all = db.select().from(seasons).where(eq(seasons.guildId, guildId)).all();
  const seasonIds = all.map(({ id }) => id);

  const secure = db.$client.pragma("secure_delete", { simple: true });
  db.$client.pragma("secure_delete = ON");
  try {
    deleteOwnRows(db, guildId, userId);
    db.update(roleHolders)
      .set({ giverId: "" })
      .where(and(eq(roleHolders.guildId, guildId), eq(roleHolders.giverId, userId)))
      .run();
    for (const forget of forgetters) forget(tx, guildId, userId);
    dropMentions(db, guildId, seasonIds, userId);
    const played = all.filter((season) => forgetInSeason(tx, season, userId));
    replaceInNotices(db, guildId, seasonIds, userId);
    if (changes() === before) return false;
    db.insert(erasures)
      .values({ at: tx.now(), guildId, seasonIds: played.map(({ id }) => id) })
      .run();
    return true;
  } finally {
    db.$client.pragma(`secure_delete = ${Number(secure)}`);
  }
}
