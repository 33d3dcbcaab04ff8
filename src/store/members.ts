import { and, eq, gt, inArray, isNull, lte, min, or, sql } from "drizzle-orm";
import type { ComputerLevel } from "../computer/levels/index.ts";
import type { Look } from "../game/vocabulary.ts";
import { ENGLISH } from "../language/wording.ts";
import type { Db } from "../runtime/database.ts";
import { prepared } from "../runtime/database.ts";
import { isNameless } from "../text/names.ts";
import { members, preferences } from "./people-schema.ts";
import { findSeason } from "./seasons.ts";

export type Preferences = Omit<typeof preferences.$inferSelect, "guildId" | "userId">;

const DEFAULT_PREFERENCES: Preferences = {
  color: null,
  pingAttacked: true,
  pingReady: false,
  pingBoost: false,
  confirm: true,
  text: false,
  locale: null,
};

const selectLooks = prepared((db) =>
  db
    .select({ playerId: members.playerId, name: members.name, color: members.color })
    .from(members)
    .where(eq(members.seasonId, sql.placeholder("seasonId")))
    .orderBy(sql`rowid`),
);

/** In the order they were first saved. Someone without a name is called by words in the season's language. */
export function looksOf(db: Db, seasonId: number): ReadonlyMap<string, Look> {
  const rows = selectLooks(db).all({ seasonId });
  const hasNameless = rows.some(({ playerId, name }) => isNameless(name, playerId));
  const locale = hasNameless ? findSeason(db, seasonId)?.locale : undefined;
  const standIn = locale && locale !== ENGLISH ? { locale } : {};
  return new Map(rows.map(({ playerId, name, color }) => [playerId, { name, color, ...standIn }]));
}

export function saveLook(db: Db, seasonId: number, playerId: string, look: Look): void {
  db.insert(members)
    .values({ seasonId, playerId, ...look })
    .onConflictDoUpdate({ target: [members.seasonId, members.playerId], set: look })
    .run();
}

const IN_SEASON = eq(members.seasonId, sql.placeholder("seasonId"));
const IS_MEMBER = and(IN_SEASON, eq(members.playerId, sql.placeholder("playerId")));

export type Member = typeof members.$inferSelect;

const selectMember = prepared((db) => db.select().from(members).where(IS_MEMBER));

export function findMember(db: Db, seasonId: number, playerId: string): Member | undefined {
  return selectMember(db).get({ seasonId, playerId });
}

export function updateMember(db: Db, seasonId: number, playerId: string, change: Partial<Member>): void {
  db.update(members).set(change).where(IS_MEMBER).prepare().run({ seasonId, playerId });
}

const selectWaiting = prepared((db) =>
  db
    .select()
    .from(members)
    .where(and(IN_SEASON, or(eq(members.reminderDue, true), gt(members.grants, 0)))),
);

/** Those with a reminder due, or a remix granted. */
export function waitingMembers(db: Db, seasonId: number): Member[] {
  return selectWaiting(db).all({ seasonId });
}

const selectEarliestAway = prepared((db) =>
  db
    .select({ since: min(members.awaySince) })
    .from(members)
    .where(IN_SEASON),
);

export function earliestAway(db: Db, seasonId: number): number | undefined {
  return selectEarliestAway(db).get({ seasonId })?.since ?? undefined;
}

/** Those who have been away since then or longer, each once for an absence. */
export function takeAway(db: Db, seasonId: number, since: number): string[] {
  return db
    .update(members)
    .set({ awaySince: null })
    .where(and(eq(members.seasonId, seasonId), lte(members.awaySince, since)))
    .returning()
    .all()
    .map(({ playerId }) => playerId);
}

/** Grants each of them `more` more remixes, within 0 and what their level keeps. */
export function addGrants(
  db: Db,
  seasonId: number,
  playerIds: readonly string[],
  more: number,
  kept: Record<ComputerLevel, number>,
): void {
  if (playerIds.length === 0) return;
  const most = sql`${JSON.stringify(kept)} ->> ${members.level}`;
  db.update(members)
    .set({ grants: sql`max(0, min(${members.grants} + ${more}, ${most}))` })
    .where(and(eq(members.seasonId, seasonId), inArray(members.playerId, playerIds)))
    .run();
}

const selectPreferences = prepared((db) =>
  db
    .select()
    .from(preferences)
    .where(
      and(
        eq(preferences.guildId, sql.placeholder("guildId")),
        eq(preferences.userId, sql.placeholder("userId")),
      ),
    ),
);

export function preferencesOf(db: Db, guildId: string, userId: string): Preferences {
  return selectPreferences(db).get({ guildId, userId }) ?? DEFAULT_PREFERENCES;
}

const updatePing = prepared((db) =>
  db
    .update(members)
    .set({ pingedAt: sql`${sql.placeholder("now")}` })
    .where(and(IS_MEMBER, or(isNull(members.pingedAt), lte(members.pingedAt, sql.placeholder("quietFrom"))))),
);

/** Notes a ping, unless there has been one since `quietFrom`. */
export function notePing(
  db: Db,
  seasonId: number,
  playerId: string,
  now: number,
  quietFrom: number,
): boolean {
  return updatePing(db).run({ seasonId, playerId, now, quietFrom }).changes > 0;
}

export function savePreferences(db: Db, guildId: string, userId: string, chosen: Preferences): void {
  db.insert(preferences)
    .values({ ...chosen, guildId, userId })
    .onConflictDoUpdate({ target: [preferences.guildId, preferences.userId], set: chosen })
    .run();
}
