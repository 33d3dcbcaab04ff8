import { and, eq, gt, isNull, lte, sql } from "drizzle-orm";
import { type Db, prepared } from "../../runtime/database.ts";
import { truceOffers } from "./schema.ts";

export type Offer = typeof truceOffers.$inferSelect;

const selectOpen = prepared((db) =>
  db
    .select()
    .from(truceOffers)
    .where(and(eq(truceOffers.seasonId, sql.placeholder("seasonId")), isNull(truceOffers.outcome)))
    .orderBy(truceOffers.id),
);

/** Oldest first. */
export function openOffers(db: Db, seasonId: number): Offer[] {
  return selectOpen(db).all({ seasonId });
}

export function findOffer(db: Db, seasonId: number, id: number): Offer | undefined {
  const wanted = and(eq(truceOffers.seasonId, seasonId), eq(truceOffers.id, id));
  return db.select().from(truceOffers).where(wanted).get();
}

export function offerInMessage(db: Db, seasonId: number, messageId: string): Offer | undefined {
  const wanted = and(eq(truceOffers.seasonId, seasonId), eq(truceOffers.messageId, messageId));
  return db.select().from(truceOffers).where(wanted).get();
}

/** What a player offered between two times, oldest first. */
export function offersBy(db: Db, seasonId: number, player: string, after: number, until: number): Offer[] {
  const own = and(eq(truceOffers.seasonId, seasonId), eq(truceOffers.player, player));
  const between = and(gt(truceOffers.at, after), lte(truceOffers.at, until));
  return db.select().from(truceOffers).where(and(own, between)).orderBy(truceOffers.id).all();
}

export function insertOffer(db: Db, offer: typeof truceOffers.$inferInsert): Offer {
  return db.insert(truceOffers).values(offer).returning().get();
}

export function updateOffer(db: Db, id: number, changes: Partial<Offer>): Offer | undefined {
  return db.update(truceOffers).set(changes).where(eq(truceOffers.id, id)).returning().get();
}
