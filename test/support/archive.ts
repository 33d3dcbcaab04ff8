import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { readDatabase } from "../../src/runtime/database.ts";
import { waitFor } from "./discord/wait.ts";

export function archivedIn(folder, server) {
  const archive = join(folder, "archive", server.id);
  const names = existsSync(archive) ? readdirSync(archive, { recursive: true }) : [];
  return names.filter((name) => name.includes("remix-")).map((name) => join(archive, name));
}

/** The archive follows the posts, so a test of a running bot waits for it. */
export function archiveCaughtUp(folder) {
  const isBehind = () => {
    const { $client } = readDatabase(folder);
    const waiting = $client.prepare("SELECT 1 FROM unarchived").get();
    $client.close();
    return waiting !== undefined;
  };
  return waitFor(() => !isBehind(), "the archive");
}
