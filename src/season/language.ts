import { and, eq, isNull } from "drizzle-orm";
import type { Locale } from "../language/wording.ts";
import { guilds } from "../runtime/schema.ts";
import { outbox } from "../store/post-schema.ts";
import { seasons } from "../store/schema.ts";
import { refreshPin } from "./changes.ts";
import { changeLobby } from "./quick/lobbies.ts";
import { lobbies } from "./quick/schema.ts";
import type { Tx } from "./view.ts";

/** Everything that the server's channels are yet to see follows: seasons, games, lobbies and waiting posts. */
export function setServerLocale(tx: Tx, guildId: string, locale: Locale): void {
  const { db } = tx;
  db.update(guilds).set({ locale }).where(eq(guilds.id, guildId)).run();
  db.update(seasons).set({ locale }).where(eq(seasons.guildId, guildId)).run();
  // A post that is partly sent is counted in its own language's lines.
  db.update(outbox)
    .set({ locale })
    .where(and(eq(outbox.guildId, guildId), eq(outbox.linesSent, 0)))
    .run();
  const running = and(eq(seasons.guildId, guildId), isNull(seasons.endedAt));
  for (const { id } of db.select().from(seasons).where(running).all()) refreshPin(tx, id);
  for (const { id } of db.select().from(lobbies).where(eq(lobbies.guildId, guildId)).all())
    changeLobby(tx, id, { locale });
}
