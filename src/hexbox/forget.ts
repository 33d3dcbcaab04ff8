import type { Transaction } from "../runtime/transaction.ts";
import { giveUp } from "./match.ts";
import { matchById, openMatches, removeFromBattles } from "./store/battles.ts";
import { deleteDuelRecord } from "./store/duelists.ts";
import { deleteLevelsBy } from "./store/levels.ts";

/**
 * Deletes a member's levels, their record and the battles that are theirs alone. They resign their duels, which stay
 * their rivals', and others' battles on their levels go on.
 */
export function forgetInHexbox(tx: Transaction, guildId: string, userId: string): void {
  for (const { id, stage, allyId, enemyId } of openMatches(tx.db, guildId, userId, Number.MAX_SAFE_INTEGER)) {
    const duel = stage === "begun" && enemyId !== null && matchById(tx, guildId, id);
    if (duel) giveUp(tx, duel, allyId === userId ? "ally" : "enemy");
  }
  removeFromBattles(tx.db, guildId, userId);
  deleteLevelsBy(tx.db, guildId, userId);
  deleteDuelRecord(tx.db, guildId, userId);
}
