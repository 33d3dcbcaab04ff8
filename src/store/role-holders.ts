import { and, eq, isNotNull, notInArray, type SQL } from "drizzle-orm";
import type { Db } from "../runtime/database.ts";
import { roleHolders } from "./people-schema.ts";

export type RoleHolder = typeof roleHolders.$inferSelect;

type Role = Pick<RoleHolder, "guildId" | "roleId">;

function ofRole({ guildId, roleId }: Role): SQL | undefined {
  return and(eq(roleHolders.guildId, guildId), eq(roleHolders.roleId, roleId));
}

/** These are to have the role, and whoever else the bot gave it to is to lose it. */
export function assignRole(db: Db, role: Role, userIds: readonly string[], giverId: string): void {
  db.update(roleHolders).set({ due: "take", giverId }).where(ofRole(role)).run();
  shareRole(db, role, userIds, giverId);
}

/** The same, but whoever was given it already isn't given it again. */
export function shareRole(db: Db, role: Role, userIds: readonly string[], giverId: string): void {
  const others = and(ofRole(role), notInArray(roleHolders.userId, [...userIds]));
  db.update(roleHolders).set({ due: "take", giverId }).where(others).run();
  const rows = db.select().from(roleHolders).where(ofRole(role)).all();
  const holders = new Set(rows.filter(({ due }) => due !== "take").map(({ userId }) => userId));
  for (const userId of userIds.filter((id) => !holders.has(id))) {
    db.insert(roleHolders)
      .values({ ...role, userId, due: "give", giverId })
      .onConflictDoUpdate({
        target: [roleHolders.guildId, roleHolders.roleId, roleHolders.userId],
        set: { due: "give", giverId },
      })
      .run();
  }
}

export function dueHolders(db: Db, guildId?: string): RoleHolder[] {
  const inGuild = guildId === undefined ? undefined : eq(roleHolders.guildId, guildId);
  return db
    .select()
    .from(roleHolders)
    .where(and(inGuild, isNotNull(roleHolders.due)))
    .all();
}

/** Leaves alone a row that was assigned anew meanwhile. */
export function settleHolder(db: Db, holder: RoleHolder, held: boolean): void {
  const { userId, due } = holder;
  const same = and(ofRole(holder), eq(roleHolders.userId, userId), eq(roleHolders.due, due ?? "give"));
  if (held) db.update(roleHolders).set({ due: null }).where(same).run();
  else db.delete(roleHolders).where(same).run();
}
