import { randomBytes } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { and, desc, eq, isNull, ne } from "drizzle-orm";
import type { Db } from "../../runtime/database.ts";
import { type Transaction, transact } from "../../runtime/transaction.ts";
import { forgetUnknownCredits } from "../../store/literals/convert.ts";
import { findMember, updateMember } from "../../store/members.ts";
import { drafts, roleHolders } from "../../store/people-schema.ts";
import { entries, seasons } from "../../store/schema.ts";
import { findEvenHidden, type Season } from "../../store/seasons.ts";
import { isSignedUp, unnameSignUp } from "../../store/sign-ups.ts";
import { FORGOTTEN_ID } from "../../text/names.ts";
import { noteChange, ROLE_DUE } from "../changes.ts";
import type { Seasons, Tx } from "../view.ts";
import { noteUsedStart } from "./marks.ts";
import { erasures } from "./schema.ts";
import {
  deleteOwnRows,
  type Forgotten,
  replaceInSeason,
  replaceInServer,
  replaceInSnapshots,
} from "./tables.ts";

/** Takes a person out of another game's tables, for one server. */
export type Forgetter = (tx: Transaction, guildId: string, userId: string) => void;

/** Only a Discord id is long enough to be told from the words and numbers round it. */
export function canBeForgotten(id: string): boolean {
  return /^\d{15,20}$/.test(id);
}

/** 1.1.0 numbered the forgotten anew in each season, so there the same id is another person in the next. */
export function isSeasonalAlias(id: string): boolean {
  return new RegExp(`^${FORGOTTEN_ID}\\d+$`).test(id);
}

/** Overwrites what the work deletes, and says whether it changed anything. */
function erasing({ $client: client }: Db, work: () => void): boolean {
  const changes = (): unknown => client.prepare("SELECT total_changes()").pluck().get();
  const before = changes();
  const secure = client.pragma("secure_delete", { simple: true });
  client.pragma("secure_delete = ON");
  try {
    work();
    return changes() !== before;
  } finally {
    client.pragma(`secure_delete = ${Number(secure)}`);
  }
}

/** Their land, remixes and rank stay, under an id and a name that say nothing. */
function forgetInSeason(tx: Tx, season: Season, person: Forgotten): void {
  const { db } = tx;
  const { userId, alias } = person;
  const inSeason = eq(entries.seasonId, season.id);
  const moderated = db
    .update(entries)
    .set({ moderatorId: null })
    .where(and(inSeason, eq(entries.moderatorId, userId)))
    .run();
  if (moderated.changes > 0) forgetUnknownCredits(db, season);

  const own = db
    .selectDistinct({ inForce: entries.inForce })
    .from(entries)
    .where(and(inSeason, eq(entries.remixer, userId)))
    .all();
  if (own.some(({ inForce }) => inForce)) noteUsedStart(db, season.id, userId);
  if (own.length > 0 || findMember(db, season.id, userId)) {
    db.delete(drafts)
      .where(and(eq(drafts.seasonId, season.id), eq(drafts.playerId, userId)))
      .run();
    updateMember(db, season.id, userId, { name: alias, reminderDue: false, pingedAt: null, seenSeq: null });
    replaceInSnapshots(db, person, season.id);
    tx.commits.after(() => tx.states.clear());
    noteChange(tx, season.id);
  }
  replaceInSeason(db, person, season.id);
}

/** A role that the bot gave is taken back, which needs their id once more. */
function takeBackRoles({ db, commits }: Tx, { guildId, userId }: Forgotten): void {
  const here = eq(roleHolders.guildId, guildId);
  db.update(roleHolders)
    .set({ due: "take" })
    .where(and(here, eq(roleHolders.userId, userId)))
    .run();
  db.update(roleHolders)
    .set({ giverId: "" })
    .where(and(here, eq(roleHolders.giverId, userId), ne(roleHolders.userId, userId)))
    .run();
  db.update(seasons)
    .set({ winnerRoleGiverId: null })
    .where(and(eq(seasons.guildId, guildId), eq(seasons.winnerRoleGiverId, userId)))
    .run();
  db.update(seasons)
    .set({ grantRoleGiverId: null })
    .where(and(eq(seasons.guildId, guildId), eq(seasons.grantRoleGiverId, userId)))
    .run();
  commits.emit(ROLE_DUE, guildId);
}

/**
 * Starts to take a person's id and names out of one server's data: their own rows go at once, and so does their part in
 * the games that are running. `forgetPastSeasons` and `eraseTraces` do the rest, after a kill too. Gives the erasure's id.
 */
export function startForgetting(
  tx: Tx,
  guildId: string,
  userId: string,
  forgetters: readonly Forgetter[],
): number {
  const { db } = tx;
  // One for all the server's seasons, so that its tables keep each person's results together.
  const alias = `${FORGOTTEN_ID}x${randomBytes(4).toString("hex")}`;
  const person = { guildId, userId, alias };
  const all = db
    .select()
    .from(seasons)
    .where(eq(seasons.guildId, guildId))
    .orderBy(desc(isNull(seasons.endedAt)), desc(seasons.id))
    .all();
  const found = erasing(db, () => {
    // The pinned post and the maps name those who signed up.
    for (const { id, gathering } of all.filter((season) => isSignedUp(db, season.id, userId))) {
      if (!gathering) unnameSignUp(db, id, userId, alias);
      noteChange(tx, id);
    }
    deleteOwnRows(db, person);
    takeBackRoles(tx, person);
    for (const forget of forgetters) forget(tx, guildId, userId);
    for (const season of all) if (season.endedAt === null) forgetInSeason(tx, season, person);
    replaceInServer(db, person);
  });
  const seasonIds = all.map(({ id }) => id);
  const seasonsLeft = all.filter(({ endedAt }) => endedAt !== null).map(({ id }) => id);
  const erasure = { at: tx.now(), guildId, personId: userId, alias, seasonIds, seasonsLeft, found };
  return db.insert(erasures).values(erasure).returning().get().id;
}

/** One season to a transaction, so that other servers never wait for them all. Gives whether the server held anything. */
export async function forgetPastSeasons(app: Seasons, erasureId: number): Promise<boolean> {
  const { db } = app;
  const isIt = eq(erasures.id, erasureId);
  while (db.$client.open) {
    const erasure = db.select().from(erasures).where(isIt).get();
    if (!erasure) break;
    const { guildId, personId: userId, alias, found } = erasure;
    const [next, ...seasonsLeft] = erasure.seasonsLeft;
    if (next === undefined || userId === null || alias === null) return found;
    transact(app, (tx) => {
      const season = findEvenHidden(db, next);
      const held = season && erasing(db, () => forgetInSeason(tx, season, { guildId, userId, alias }));
      db.update(erasures)
        .set({ seasonsLeft, found: found || held })
        .where(isIt)
        .run();
    });
    await setImmediate();
  }
  return true;
}
