import type { Context } from "../../commands/plumbing/command.ts";
import { say, type Text } from "../../language/text.ts";
import { duelRecord, duelsPlayed } from "../store/duelists.ts";

/** A member's line in `/profile`, once they have finished a duel. */
export function duelsInProfile({ app, request }: Context, userId: string): Text | undefined {
  const record = duelRecord(app.db, request.guildId, userId);
  if (duelsPlayed(record) === 0) return undefined;
  return say(record.draws > 0 ? "hexbox-battle.recordWithDraws" : "hexbox-battle.record", record);
}
