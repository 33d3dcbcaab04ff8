import { deflateSync, inflateSync } from "node:zlib";
import { and, desc, eq, isNull, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import type { Db } from "../../runtime/database.ts";
import { outbox } from "../../store/post-schema.ts";
import { headlines, reasons, seasons, snapshots } from "../../store/schema.ts";
import { tablesWith } from "../../store/tables.ts";
import { visibleName } from "../../text/names.ts";

// How a person is found in any table.

/** One person in one server, and the id that takes the place of theirs. */
export interface Forgotten {
  guildId: string;
  userId: string;
  alias: string;
}

/** These hold the id until the work that needs it is done. */
const STILL_NEEDED = ["erasures", "roleHolders"];

/** More than this are thinned out, which bounds the work and only makes old boards slower to load. */
const SNAPSHOTS_REWRITTEN = 100;

/** A `userId` marks a row that is one person's own, such as their settings or a sign-in. */
export function deleteOwnRows(db: Db, { guildId, userId }: Forgotten): void {
  for (const [table, columns] of tablesWith(db, "userId", STILL_NEEDED)) {
    const here = columns.includes("guildId")
      ? sql`guildId = ${guildId}`
      : sql`seasonId IN (SELECT id FROM ${seasons} WHERE ${seasons.guildId} = ${guildId})`;
    db.run(sql`DELETE FROM ${sql.identifier(table)} WHERE userId = ${userId} AND ${here}`);
  }
}

/** All columns in one pass, since a long log takes a while to read. */
function replaceId(db: Db, { userId, alias }: Forgotten, table: string, columns: string[], here: SQL): void {
  if (columns.length === 0) return;
  const names = columns.map((name) => sql.identifier(name));
  const changes = names.map((name) => sql`${name} = replace(${name}, ${userId}, ${alias})`);
  const holds = names.map((name) => sql`instr(${name}, ${userId})`);
  db.run(sql`
    UPDATE ${sql.identifier(table)} SET ${sql.join(changes, sql`, `)}
    WHERE ${here} AND (${sql.join(holds, sql` OR `)})`);
}

/** What people wrote stays as it is, but for a mention. */
function dropMentions(db: Db, { userId, alias }: Forgotten, column: SQLiteColumn, here?: SQL): void {
  const name = visibleName(alias, alias);
  db.run(sql`
    UPDATE ${column.table}
    SET ${sql.identifier(column.name)} = replace(replace(${column}, ${`<@${userId}>`}, ${name}), ${`<@!${userId}>`}, ${name})
    WHERE ${here} AND instr(${column}, ${userId})`);
}

function dropFromPosts(db: Db, person: Forgotten, here: SQL | undefined): void {
  const { userId } = person;
  dropMentions(db, person, outbox.notices, here);
  db.update(outbox)
    .set({
      pings: sql`(SELECT json_group_array(value) FROM json_each(${outbox.pings}) WHERE value != ${userId})`,
    })
    .where(and(here, sql`instr(${outbox.pings}, ${userId})`))
    .run();
}

/** The server's rows that belong to no season. */
export function replaceInServer(db: Db, person: Forgotten): void {
  dropFromPosts(db, person, and(eq(outbox.guildId, person.guildId), isNull(outbox.seasonId)));
  const bySeason = tablesWith(db, "seasonId", STILL_NEEDED);
  for (const [table, columns] of tablesWith(db, "guildId", STILL_NEEDED)) {
    const seasonless = bySeason.has(table) ? sql`seasonId IS NULL` : sql`1`;
    replaceId(db, person, table, columns, sql`guildId = ${person.guildId} AND ${seasonless}`);
  }
}

export function replaceInSeason(db: Db, person: Forgotten, seasonId: number): void {
  const news = eq(headlines.seasonId, seasonId);
  // A release's stored sentence may hold a nickname that is no longer known.
  db.delete(headlines)
    .where(and(news, sql`instr(${headlines.headline} -> 'unmatched', ${person.userId})`))
    .run();
  dropMentions(db, person, headlines.headline, news);
  dropMentions(db, person, reasons.text, eq(reasons.seasonId, seasonId));
  dropFromPosts(db, person, eq(outbox.seasonId, seasonId));
  for (const [table, columns] of tablesWith(db, "seasonId", STILL_NEEDED))
    replaceId(db, person, table, columns, sql`seasonId = ${seasonId}`);
}

export function replaceInSnapshots(db: Db, { userId, alias }: Forgotten, seasonId: number): void {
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
