import { createHash, randomBytes } from "node:crypto";
import { and, desc, eq, gt, inArray, lte, type SQL, sql } from "drizzle-orm";
import { DAY, MINUTE } from "../../game/vocabulary.ts";
import { prepared } from "../../runtime/database.ts";
import type { Storage, Topic, Transaction } from "../../runtime/transaction.ts";
import type { Person } from "../../season/view.ts";
import type { Season } from "../../store/seasons.ts";
import { shares, signIns } from "./schema.ts";

export type SignIn = typeof signIns.$inferSelect;

export const LIFETIMES = { link: 10 * MINUTE, cookie: 7 * DAY };
/** Of each kind, for one person in one server. The oldest gives way. */
const MAX_SIGN_INS = 10;

/** Someone may have lost their way in. By server. */
export const ACCESS_ENDED: Topic<string> = { name: "web access ended" };

function hashOf(secret: string): string {
  return createHash("sha256").update(secret).digest("hex");
}

function newSecret(): string {
  return randomBytes(24).toString("base64url");
}

function ofPerson(guildId: string, userId: string): SQL | undefined {
  return and(eq(signIns.guildId, guildId), eq(signIns.userId, userId));
}

function issue({ db, now }: Transaction, row: Omit<SignIn, "hash" | "expiresAt">): string {
  const held = db
    .select({ hash: signIns.hash })
    .from(signIns)
    .where(and(ofPerson(row.guildId, row.userId), eq(signIns.kind, row.kind)))
    .orderBy(desc(signIns.expiresAt))
    .all();
  const surplus = held.slice(MAX_SIGN_INS - 1).map(({ hash }) => hash);
  db.delete(signIns).where(inArray(signIns.hash, surplus)).run();
  const secret = newSecret();
  db.insert(signIns)
    .values({ ...row, hash: hashOf(secret), expiresAt: now() + LIFETIMES[row.kind] })
    .run();
  return secret;
}

/** Their command has just shown that they are a member. */
export function issueLink(tx: Transaction, guildId: string, { id, name }: Person): string {
  return issue(tx, { kind: "link", guildId, userId: id, name, checkedAt: tx.now() });
}

const selectSignIn = prepared((db) =>
  db
    .select()
    .from(signIns)
    .where(and(eq(signIns.hash, sql.placeholder("hash")), gt(signIns.expiresAt, sql.placeholder("now")))),
);

export function findSignIn({ db, now }: Storage, kind: SignIn["kind"], secret: string): SignIn | undefined {
  const found = selectSignIn(db).get({ hash: hashOf(secret), now: now() });
  return found?.kind === kind ? found : undefined;
}

/** Spends the link, and gives the cookie's secret. */
export function tradeLink(tx: Transaction, link: SignIn): string {
  tx.db.delete(signIns).where(eq(signIns.hash, link.hash)).run();
  return issue(tx, { ...link, kind: "cookie" });
}

export function noteMember({ db, now }: Storage, { guildId, userId }: SignIn, name: string): void {
  db.update(signIns).set({ name, checkedAt: now() }).where(ofPerson(guildId, userId)).run();
}

/** Unused links too. */
export function endSignIns({ db, commits }: Storage, guildId: string, userId: string): void {
  db.delete(signIns).where(ofPerson(guildId, userId)).run();
  commits.emit(ACCESS_ENDED, guildId);
}

export function deleteExpired({ db, now }: Storage): void {
  db.delete(signIns).where(lte(signIns.expiresAt, now())).run();
}

/** False if there was none. */
export function withdrawShare({ db, commits }: Transaction, { id, guildId }: Season): boolean {
  commits.emit(ACCESS_ENDED, guildId);
  return db.delete(shares).where(eq(shares.seasonId, id)).run().changes > 0;
}

/** The season must have none. Gives the secret. */
export function issueShare({ db }: Transaction, { id, guildId }: Season): string {
  const secret = newSecret();
  db.insert(shares)
    .values({ seasonId: id, guildId, hash: hashOf(secret) })
    .run();
  return secret;
}

const selectShare = prepared((db) =>
  db
    .select()
    .from(shares)
    .where(eq(shares.hash, sql.placeholder("hash"))),
);

export function findShare({ db }: Storage, secret: string): typeof shares.$inferSelect | undefined {
  return selectShare(db).get({ hash: hashOf(secret) });
}
