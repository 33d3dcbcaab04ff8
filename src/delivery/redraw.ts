import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { and, eq, min } from "drizzle-orm";
import type { Next } from "../runtime/keyed-queue.ts";
import { type Topic, transact } from "../runtime/transaction.ts";
import { redraws } from "../season/forget/schema.ts";
import { findEntry, inSeason } from "../store/log.ts";
import { entries } from "../store/schema.ts";
import { findSeason } from "../store/seasons.ts";
import { isSignedUp } from "../store/sign-ups.ts";
import { archiveFolder } from "./archive.ts";
import type { Delivery } from "./channels.ts";
import { drawAndArchive } from "./pictures.ts";

/** It has one key, so that one picture is drawn at a time. */
export const REDRAW_DUE: Topic<"archive"> = { name: "redraw due" };

/** Deletes the archived pictures since a forgotten player joined, and has them drawn again. With no alias, that is all. */
export function dropPicturesOf(app: Delivery, seasonId: number, alias: string | null): void {
  const { db } = app;
  const season = findSeason(db, seasonId);
  // Whoever was dealt a block is named from the first picture on.
  const fromFirst = alias === null || isSignedUp(db, seasonId, alias);
  const joined = db
    .select({ seq: min(entries.seq) })
    .from(entries)
    .where(inSeason(seasonId, fromFirst ? undefined : eq(entries.remixer, alias)))
    .get()?.seq;
  if (!season || !joined) return;
  const folder = archiveFolder(app, season.guildId, seasonId);
  const names = existsSync(folder) ? readdirSync(folder) : [];
  const named = names
    .map((name) => ({ name, seq: Number(/-entry-(\d+)\./.exec(name)?.[1]) }))
    .filter(({ seq }) => seq >= joined);
  transact(app, () => {
    for (const { seq } of named) db.insert(redraws).values({ seasonId, seq }).onConflictDoNothing().run();
  });
  for (const { name } of named) rmSync(join(folder, name), { force: true });
  app.commits.emit(REDRAW_DUE, "archive");
}

/** Draws one of those, once no other picture waits. */
export async function redrawNext(app: Delivery): Promise<Next> {
  const { db } = app;
  await app.painter.fewerThan(1);
  const next = db.select().from(redraws).limit(1).get();
  if (!next) return "done";
  const { seasonId, seq } = next;
  const [season, entry] = [findSeason(db, seasonId), findEntry(db, seasonId, seq)];
  if (season && entry) await drawAndArchive(app, "post", season, entry, season.locale);
  db.delete(redraws)
    .where(and(eq(redraws.seasonId, seasonId), eq(redraws.seq, seq)))
    .run();
  return 0;
}
