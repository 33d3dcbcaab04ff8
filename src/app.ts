import { setTimeout } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import { ArchiveCap } from "./delivery/archive-cap.ts";
import { archiveNext } from "./delivery/archiving.ts";
import type { Channels, Delivery } from "./delivery/channels.ts";
import { tendLobby } from "./delivery/lobbies.ts";
import { Outbox } from "./delivery/outbox.ts";
import { updatePinnedBoard } from "./delivery/pinned.ts";
import { passRoles } from "./delivery/roles.ts";
import type { State } from "./game/state.ts";
import { MINUTE } from "./game/vocabulary.ts";
import { Painter } from "./render/painter.ts";
import { Countdowns } from "./runtime/countdowns.ts";
import { openDatabase, unsynced } from "./runtime/database.ts";
import { Jobs } from "./runtime/jobs.ts";
import type { Next } from "./runtime/keyed-queue.ts";
import { KeyedQueue } from "./runtime/keyed-queue.ts";
import { Throttle } from "./runtime/throttle.ts";
import type { Topic } from "./runtime/transaction.ts";
import { Commits } from "./runtime/transaction.ts";
import { runNextTask } from "./schedule/next-task.ts";
import { ARCHIVE_DUE, ASIDE_WAITING, PIN_STALE, POST_WAITING, ROLE_DUE, WORK_DUE } from "./season/changes.ts";
import { noteDowntime } from "./season/downtime.ts";
import { LOBBY_CHANGED } from "./season/quick/lobbies.ts";
import { deleteHiddenSeasons } from "./store/deleting.ts";
import { convertSentences } from "./store/literals/convert.ts";
import { overdueSeasonId } from "./store/seasons.ts";

/** Everything that runs in one data folder. `cli/` opens it once, and hands it to the front ends. */
export interface App extends Delivery {
  /** Background work: posts by channel; roles and the archive by server; pinned boards and what is due, by season; and lobbies. */
  readonly queues: Record<"outbox" | "aside" | "roles" | "archive", KeyedQueue<string>> &
    Record<"pins" | "schedule" | "lobbies", KeyedQueue<number>>;
  /** Whom to ask about privacy, if the host says. */
  readonly contact: string | undefined;
  /** Absent in a local game, whose one user starves nobody. */
  readonly throttle: Throttle | undefined;
  /** False once the database's files are deleted or moved. Nothing can change then, and closing rescues it. */
  isInPlace(): boolean;
  /** Resolves once a server's season has had what came due during downtime, which nobody may get in ahead of. */
  caughtUp(guildId: string): Promise<void>;
  /** Resolves when background work has gone as far as it can for now. */
  settled(): Promise<void>;
  /** Ends long jobs, then waits a few seconds at most for posts under way, and while `answering` holds. */
  close(answering?: () => boolean): Promise<void>;
}

export interface AppOptions {
  folder: string;
  channels: Channels;
  log: Logger;
  now?: () => number;
  throttled?: boolean;
  painter?: Painter;
  webUrl?: string;
  archiveMb?: number;
  replayFile?: Delivery["replayFile"];
  contact?: string;
}

/** About 500 boards of the usual size. States of one season share most of their memory. */
const CACHED_TILES = 700_000;

/** How long closing waits for replies and posts. A post cut short is found again at the next start. */
const CLOSE_WAIT = 5000;

async function waitWhile(condition: () => boolean): Promise<void> {
  while (condition()) await setTimeout(1);
}

/** Opens a data folder. Nothing runs until `resume` or a command wakes it. */
export function openApp({
  folder,
  channels,
  log,
  now = Date.now,
  throttled = true,
  painter = new Painter(),
  webUrl,
  archiveMb = Number.POSITIVE_INFINITY,
  replayFile,
  contact,
}: AppOptions): App {
  const { db, isInPlace, close: closeDatabase } = openDatabase(folder);
  deleteHiddenSeasons(db);
  convertSentences(db);
  const commits = new Commits(db, isInPlace);
  const states = new LRUCache<string, State>({
    maxSize: CACHED_TILES,
    sizeCalculation: ({ board }) => Math.max(1000, board.width * board.height),
    ttl: 30 * MINUTE,
    ttlAutopurge: true,
  });
  const parts: Delivery = {
    folder,
    db,
    commits,
    log,
    channels,
    now,
    states,
    painter,
    webUrl,
    jobs: new Jobs(),
    replayFile,
    remixTimes: new LRUCache({ max: 5000 }),
    countdowns: new Countdowns((seasonId) => commits.emit(WORK_DUE, seasonId)),
    lobbyClocks: new Countdowns((lobbyId) => commits.emit(LOBBY_CHANGED, lobbyId)),
    pinEdits: new Map(),
    pinRefusals: new Map(),
    archiveCap: new ArchiveCap(folder, archiveMb, log),
  };
  noteDowntime(parts);
  const outbox = new Outbox(parts);

  const queueFor = <Key>(topic: Topic<Key>, step: (key: Key) => Next | Promise<Next>): KeyedQueue<Key> => {
    const queue = new KeyedQueue(step, log.child({ queue: topic.name }));
    // The schedule goes first, since what it publishes shares a post with what was just committed.
    commits.on(topic, (key) =>
      topic === WORK_DUE ? queue.wake(key) : queueMicrotask(() => queue.wake(key)),
    );
    return queue;
  };
  const queues: App["queues"] = {
    outbox: queueFor(POST_WAITING, (channelId) =>
      outbox.sendNext(channelId, (id) => queues.schedule.isWorkingOn(id)),
    ),
    aside: queueFor(ASIDE_WAITING, (channelId) => outbox.sendAside(channelId)),
    roles: queueFor(ROLE_DUE, (guildId) => passRoles(parts, guildId)),
    pins: queueFor(PIN_STALE, (seasonId) => updatePinnedBoard(parts, seasonId)),
    archive: queueFor(ARCHIVE_DUE, (guildId) => archiveNext(parts, guildId)),
    lobbies: queueFor(LOBBY_CHANGED, (lobbyId) => tendLobby(parts, lobbyId)),
    schedule: queueFor(WORK_DUE, (seasonId) => unsynced(db, () => runNextTask(parts, seasonId))),
  };
  const background = [...Object.values(queues), parts.archiveCap.queue];
  const busy = (): boolean => background.some((queue) => queue.busy);

  return {
    ...parts,
    queues,
    contact,
    throttle: throttled ? new Throttle() : undefined,
    isInPlace,
    async caughtUp(guildId) {
      const seasonId = overdueSeasonId(db, guildId, now() - MINUTE);
      if (seasonId === undefined) return;
      queues.schedule.wake(seasonId);
      await waitWhile(() => queues.schedule.isWorkingOn(seasonId));
    },
    settled: () => waitWhile(busy),
    async close(answering) {
      for (const queue of background) queue.stop();
      await parts.jobs.close();
      const deadline = performance.now() + CLOSE_WAIT;
      await waitWhile(() => performance.now() < deadline && (busy() || answering?.() === true));
      for (const clocks of [parts.countdowns, parts.lobbyClocks]) clocks.stopAll();
      await painter.close();
      states.clear();
      closeDatabase();
    },
  };
}
