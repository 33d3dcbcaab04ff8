import { rmSync } from "node:fs";
import { eq } from "drizzle-orm";
import { archiveFolder } from "../delivery/archive.ts";
import { UserError } from "../language/user-error.ts";
import { DAILY_BACKUPS_KEPT } from "../runtime/backups.ts";
import { databasePath, openDatabase } from "../runtime/database.ts";
import { sizeOf } from "../runtime/database-files.ts";
import { guilds } from "../runtime/schema.ts";
import { deleteGuild } from "../runtime/servers.ts";
import { readEnvironment } from "./environment.ts";

export function deleteServer(id: string): void {
  const folder = readEnvironment().GRIDREMIX_DATA;
  if (sizeOf(databasePath(folder)) === 0)
    throw new UserError(`There is no database in ${folder}. Set GRIDREMIX_DATA to the bot's data folder.`);
  const { db, close } = openDatabase(folder);
  try {
    const server = db.select().from(guilds).where(eq(guilds.id, id)).get();
    if (!server)
      throw new UserError("No server with that id is stored. `gridremix doctor` lists those that can go.");
    if (server.removedAt === null) {
      throw new UserError(
        "The bot still serves that server. Remove it from there, or leave the server out of GRIDREMIX_SERVERS, and start the bot once.",
      );
    }
    rmSync(archiveFolder({ folder }, id), { recursive: true, force: true });
    deleteGuild(db, id);
  } finally {
    close();
  }
  console.log(`Deleted server ${id}. It leaves the backups after ${DAILY_BACKUPS_KEPT} more daily ones.`);
}
