import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";

export function archivedIn(folder, server) {
  const archive = join(folder, "archive", server.id);
  const names = existsSync(archive) ? readdirSync(archive, { recursive: true }) : [];
  return names.filter((name) => name.includes("remix-")).map((name) => join(archive, name));
}
