import { and, eq, type SQL, sql } from "drizzle-orm";
import { type Db, prepared } from "../runtime/database.ts";
import { signUps } from "./people-schema.ts";

export type SignUp = typeof signUps.$inferSelect;

const selectSignUps = prepared((db) =>
  db
    .select()
    .from(signUps)
    .where(eq(signUps.seasonId, sql.placeholder("seasonId")))
    .orderBy(sql`rowid`),
);

/** In the order that they came, computer players too. */
export function signUpsOf(db: Db, seasonId: number): SignUp[] {
  return selectSignUps(db).all({ seasonId });
}

export function peopleSignedUp(db: Db, seasonId: number): SignUp[] {
  return signUpsOf(db, seasonId).filter(({ level }) => level === null);
}

function ofPerson(seasonId: number, userId: string): SQL | undefined {
  return and(eq(signUps.seasonId, seasonId), eq(signUps.userId, userId));
}

export function isSignedUp(db: Db, seasonId: number, userId: string): boolean {
  return db.select().from(signUps).where(ofPerson(seasonId, userId)).get() !== undefined;
}

export function insertSignUp(db: Db, signUp: typeof signUps.$inferInsert): void {
  db.insert(signUps).values(signUp).run();
}

export function deleteSignUp(db: Db, seasonId: number, userId: string): void {
  db.delete(signUps).where(ofPerson(seasonId, userId)).run();
}

export function keepBlock(db: Db, { seasonId, userId }: SignUp, block: number): void {
  db.update(signUps).set({ block }).where(ofPerson(seasonId, userId)).run();
}

/** Its block goes to latecomers. The row stays, to show that old pictures name someone who is forgotten. */
export function unnameSignUp(db: Db, seasonId: number, userId: string, alias: string): void {
  db.update(signUps).set({ userId: alias, name: alias, block: null }).where(ofPerson(seasonId, userId)).run();
}

/** The rows stay: they say who has the players' role, and whom old pictures name. */
export function releaseBlocks(db: Db, seasonId: number): void {
  db.update(signUps).set({ block: null }).where(eq(signUps.seasonId, seasonId)).run();
}
