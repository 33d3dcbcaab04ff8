import { and, eq, isNotNull, sql } from "drizzle-orm";
import type { Move } from "../game/entry.ts";
import { readPlayerEntry } from "../game/record/read-moves.ts";
import { writeMoves } from "../game/record/write.ts";
import type { Db } from "../runtime/database.ts";
import { prepared } from "../runtime/database.ts";
import { type DropCause, drafts } from "./people-schema.ts";

export interface SavedDraft {
  playerId: string;
  moves: Move[];
  /** How many remixes the moves may be spread over. */
  remixes: number;
  revision: number;
  queued: number | null;
  dropped: DropCause | null;
}

function parse(row: typeof drafts.$inferSelect): SavedDraft {
  const entry = readPlayerEntry(row.playerId, row.moves);
  return { ...row, moves: "moves" in entry ? entry.moves : [] };
}

const IN_SEASON = eq(drafts.seasonId, sql.placeholder("seasonId"));

const selectDraft = prepared((db) =>
  db
    .select()
    .from(drafts)
    .where(and(IN_SEASON, eq(drafts.playerId, sql.placeholder("playerId")))),
);

export function draftOf(db: Db, seasonId: number, playerId: string): SavedDraft {
  const row = selectDraft(db).get({ seasonId, playerId });
  return row ? parse(row) : { playerId, moves: [], remixes: 1, revision: 0, queued: null, dropped: null };
}

export interface DraftOptions {
  queue?: boolean;
  dropped?: DropCause | null;
  /** Without it, a draft that has moves keeps its number. */
  remixes?: number;
}

/** Every save raises the revision, and takes the draft out of the queue unless `queue` puts it last. */
export function saveDraft(
  db: Db,
  seasonId: number,
  playerId: string,
  moves: readonly Move[],
  { queue = false, dropped = null, remixes = moves.length === 0 ? 1 : undefined }: DraftOptions = {},
): void {
  const queued = queue ? (queuedDrafts(db, seasonId).at(-1)?.queued ?? 0) + 1 : null;
  const content = { moves: writeMoves(moves), queued, dropped, remixes };
  db.insert(drafts)
    .values({ seasonId, playerId, revision: 1, ...content })
    .onConflictDoUpdate({
      target: [drafts.seasonId, drafts.playerId],
      set: { ...content, revision: sql`${drafts.revision} + 1` },
    })
    .run();
}

const selectQueued = prepared((db) =>
  db
    .select()
    .from(drafts)
    .where(and(IN_SEASON, isNotNull(drafts.queued)))
    .orderBy(drafts.queued),
);

/** Oldest first. */
export function queuedDrafts(db: Db, seasonId: number): SavedDraft[] {
  return selectQueued(db).all({ seasonId }).map(parse);
}
