import { setImmediate } from "node:timers/promises";
import { phaseOf } from "../game/phase.ts";
import { writeRecord } from "../game/record/write.ts";
import { DAY } from "../game/vocabulary.ts";
import { oneLine, shorten } from "../language/strings.ts";
import type { Jobs } from "../runtime/jobs.ts";
import { ensureGuild } from "../runtime/servers.ts";
import type { Storage } from "../runtime/transaction.ts";
import { transact } from "../runtime/transaction.ts";
import type { Task } from "../runtime/workers.ts";
import { clearAway, hideSeason } from "../store/deleting.ts";
import { cancelEntries, insertRows, lastEntry, linesAfter } from "../store/log.ts";
import { looksOf, saveLook } from "../store/members.ts";
import { noteModerator } from "../store/moderation.ts";
import {
  deleteSeason,
  importedBytes,
  insertSeason,
  type NewSeason,
  type Season,
  updateSeason,
} from "../store/seasons.ts";
import { MAX_TITLE } from "../text/names.ts";
import type { RecordFault } from "../text/record-faults.ts";
import { noteChange, SEASON_CHANGED } from "./changes.ts";
import { checkNoneRunning, serverSeasons } from "./find.ts";
import { revokeGrant } from "./gathering/grant.ts";
import { keepScores } from "./league.ts";
import { BATCH_ROWS, type PackedRecord, unpackBatch } from "./pack-record.ts";
import { cleanName } from "./players.ts";
import { type Post, post, removePin } from "./posts.ts";
import type { Failure } from "./refusal.ts";
import type { Person, Seasons, Tx } from "./view.ts";
import { type SeasonView, viewSeason } from "./view.ts";

export async function exportRecord(app: Storage, season: Season): Promise<Buffer> {
  const entries: { at: number; line: string }[] = [];
  for (let page = linesAfter(app.db, season.id, 0); page.length > 0; ) {
    entries.push(...page);
    await setImmediate();
    page = linesAfter(app.db, season.id, page.at(-1)?.seq ?? 0);
  }
  const lines = [...writeRecord({ title: season.name, looks: looksOf(app.db, season.id) }, entries)];
  return Buffer.from(`${lines.join("\n")}\n`);
}

/** What one server's imported seasons may take of the disk, together. */
const MAX_IMPORTED_BYTES = 250 * 2 ** 20;

const PACK: Task<{ record: Uint8Array; now: number }, PackedRecord | { fault: RecordFault }> = {
  file: "season/pack-record.js",
};

/** Replays a record off the main thread. It is downloaded only once it has a place in the queue. */
export async function readRecord(
  { jobs, now }: { jobs: Jobs; now(): number },
  download: () => Promise<Uint8Array>,
  asker: string,
): Promise<PackedRecord | Failure> {
  const packed = await jobs.run(PACK, async () => ({ record: await download(), now: now() }), asker);
  return "fault" in packed ? { refusal: { code: "bad-record", fault: packed.fault } } : packed;
}

/**
 * All or nothing. The rows go into a hidden season a batch at a time, so that other servers never wait,
 * and `commit` runs the one transaction that shows it.
 */
export async function importRecord(
  app: Seasons,
  packed: PackedRecord,
  details: NewSeason,
  moderator: Person,
  commit: (work: (tx: Tx) => SeasonView | Failure) => SeasonView | Failure,
): Promise<SeasonView | Failure> {
  if (importedBytes(app.db, details.guildId) + packed.bytes > MAX_IMPORTED_BYTES) {
    return { refusal: { code: "bad-record", fault: { code: "server-full", limit: MAX_IMPORTED_BYTES } } };
  }
  ensureGuild(app, details.guildId);
  const name = shorten(oneLine(packed.title ?? "") || details.name, MAX_TITLE);
  const { id } = insertSeason(app.db, { ...details, name, hidden: true, importedBytes: packed.bytes });
  try {
    for (const batch of packed.batches) {
      transact(app, ({ db }) => insertRows(db, id, unpackBatch(batch)));
      await setImmediate();
    }
    for (let from = 0; from < packed.cancelled.length; from += BATCH_ROWS) {
      cancelEntries(app.db, id, packed.cancelled.slice(from, from + BATCH_ROWS));
      await setImmediate();
    }
    return commit(
      (tx) =>
        checkNoneRunning(tx, details.guildId) ??
        checkNotHere(tx, details.guildId, id, packed) ??
        reveal(tx, id, packed, moderator),
    );
  } finally {
    await clearAway(app.db, id);
  }
}

/** A finished season is known by when and how it ended, since its title and its players' ids may have changed. */
function checkNotHere(tx: Tx, guildId: string, id: number, { endedAt }: PackedRecord): Failure | undefined {
  const endOf = (seasonId: number): string => {
    const last = lastEntry(tx.db, seasonId);
    return JSON.stringify([last?.at, last?.remix, last?.sizes]);
  };
  const same =
    endedAt !== null && serverSeasons(tx, guildId).find((season) => endOf(season.id) === endOf(id));
  return same
    ? { refusal: { code: "bad-record", fault: { code: "already-here", title: same.name } } }
    : undefined;
}

function reveal(tx: Tx, id: number, packed: PackedRecord, moderator: Person): SeasonView {
  const { lastSeq: seq, startingSeq, endedAt } = packed;
  for (const [player, look] of packed.looks)
    saveLook(tx.db, id, player, { ...look, name: cleanName(look.name, player) });
  const season = updateSeason(tx.db, id, {
    hidden: false,
    startingSeq,
    endedAt,
    digestSeq: seq,
    recapSeq: seq,
  });
  const view = viewSeason(tx, season);
  if (endedAt !== null) keepScores(tx, view);
  const { remix, players } = view.state;
  const notice = {
    code: "season.imported",
    moderator: noteModerator(tx.db, season.guildId, moderator),
    title: season.name,
    remixes: remix,
    players: players.length,
  } as const;
  post(tx, season, "board", { notices: [notice], picture: { kind: "board", seq } });
  noteChange(tx, id);
  return view;
}

/** `clearAway` and `deleteArchive` must follow. */
export function removeSeason(tx: Tx, { season }: SeasonView, moderator: Person): Season {
  const id = noteModerator(tx.db, season.guildId, moderator);
  hideSeason(tx.db, season.id, tx.now());
  takeLeave(tx, season, { notices: [{ code: "season.deleted", moderator: id, title: season.name }] });
  return season;
}

/** For a season that never began. */
export function discardSeason(tx: Tx, season: Season, farewell: Post): void {
  deleteSeason(tx.db, season.id);
  takeLeave(tx, season, farewell);
}

function takeLeave(tx: Tx, season: Season, farewell: Post): void {
  if (phaseOf(season) !== "over") {
    removePin(tx, season);
    revokeGrant(tx, season);
  }
  post(tx, { ...season, id: null }, "board", { ...farewell, staleAt: tx.now() + DAY });
  tx.commits.emit(SEASON_CHANGED, season.id);
}
