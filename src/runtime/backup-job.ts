import { copyDatabase } from "./backups.ts";
import { readDatabase, SMALL_CACHE } from "./database.ts";

export interface BackupJob {
  folder: string;
  path: string;
}

export default function backUp({ folder, path }: BackupJob): void {
  const { $client: client } = readDatabase(folder);
  try {
    client.exec(SMALL_CACHE);
    copyDatabase(client, path);
  } finally {
    client.close();
  }
}
