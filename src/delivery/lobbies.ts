import { plain } from "../language/markup.ts";
import type { Next } from "../runtime/keyed-queue.ts";
import { isServed } from "../runtime/servers.ts";
import { transact } from "../runtime/transaction.ts";
import { mayPing } from "../season/pings.ts";
import { dealGame } from "../season/quick/deal.ts";
import {
  changeLobby,
  deleteLobby,
  findLobby,
  isSeated,
  type Lobby,
  noteLobby,
} from "../season/quick/lobbies.ts";
import { looksOf } from "../store/members.ts";
import type { ThreadRefusal } from "../text/obstacles.ts";
import { type Delivery, obstacle, RejectedPost } from "./channels.ts";
import { gameTitle, lobbyButtonId, lobbyLife, lobbyMessage } from "./lobby-message.ts";
import { BLOCKED_POLL } from "./outbox.ts";

/** A press changes the message itself, but two at once may land in either order. This long after, the latest wins. */
const SETTLING = 2000;

/** Idle minutes before Discord archives the thread. A turn must fit well inside them. */
function archiveAfter(seconds: number): number {
  return seconds <= 1800 ? 60 : 4320;
}

/**
 * Opens the thread of a lobby that is starting, and deals its game. It is safe to repeat, since a message has one
 * thread. If Discord refuses, the lobby is open again.
 */
export async function startGame(app: Delivery, lobby: Lobby): Promise<ThreadRefusal | undefined> {
  const { id, guildId, channelId, computers, level, rounds, seconds, locale } = lobby;
  const threadId = lobby.messageId as string;
  const title = plain(gameTitle(lobby), locale);
  const refusal = await app.channels.openThread(channelId, threadId, title, archiveAfter(seconds));
  transact(app, (tx) => {
    const current = findLobby(tx.db, id);
    if (current?.phase !== "starting") return;
    const [starter, ...others] = current.people;
    if (refusal || !starter) {
      changeLobby(tx, id, { phase: "open" });
      return;
    }
    const table = {
      people: [starter, ...others],
      computers,
      level,
      rounds,
      seconds,
      locale: current.locale,
    } as const;
    dealGame(tx, { kind: "quick", guildId, title, ...table, thread: { id: threadId, parentId: channelId } });
    changeLobby(tx, id, { phase: "started" });
  });
  return refusal;
}

async function postLobby({ db, channels }: Delivery, lobby: Lobby): Promise<void> {
  const { id, guildId, channelId, rematchOf, revision } = lobby;
  const before = rematchOf === null ? [] : [...looksOf(db, rematchOf).keys()];
  const invited = before.filter((player) => mayPing(db, guildId, player) && !isSeated(lobby, player));
  // `shown` is below 0 once a send has begun, so that after a kill the history is asked first.
  const earlier =
    lobby.shown < 0
      ? await channels.find(
          channelId,
          ({ buttonIds }) => buttonIds.includes(lobbyButtonId(lobby, "join")),
          undefined,
        )
      : undefined;
  noteLobby(db, id, { shown: -1 });
  const message = lobbyMessage(lobby, invited);
  const messageId =
    earlier ?? (await channels.send(channelId, message, `lobby-${id}-${channelId.slice(-8)}`));
  noteLobby(db, id, { messageId, shown: earlier ? 0 : revision });
}

/** Gives whether the lobby still has a message. */
async function showLobby(app: Delivery, lobby: Lobby): Promise<boolean> {
  const { id, channelId, messageId, revision } = lobby;
  try {
    if (messageId === null) await postLobby(app, lobby);
    else if ((await app.channels.edit(channelId, messageId, lobbyMessage(lobby))) === "gone") return false;
    else noteLobby(app.db, id, { shown: revision });
    return true;
  } catch (err) {
    if (!(err instanceof RejectedPost)) throw err;
    app.log.warn({ err, channelId }, "a lobby was rejected");
    return false;
  }
}

/** A lobby's next step: its message, its start after a kill, its expiry, and its deletion once all that shows. */
export async function tendLobby(app: Delivery, id: number): Promise<Next> {
  const { db, channels, lobbyClocks } = app;
  const drop = (): Next => {
    lobbyClocks.stop(id);
    deleteLobby(db, id);
    return "done";
  };
  const lobby = findLobby(db, id);
  if (!lobby || !isServed(db, lobby.guildId)) return "done";
  const { phase, revision, shown, messageId } = lobby;
  const isDue = (purpose: string, span: number): boolean =>
    lobbyClocks.left(id, `${purpose} ${revision}`, span) === 0;

  const blocked = obstacle(channels, lobby.guildId, lobby.channelId);
  if (blocked) return blocked.code === "gone" || isDue("idle", lobbyLife(lobby)) ? drop() : BLOCKED_POLL;
  if (messageId === null && phase !== "open") return drop();
  if (shown === revision && phase !== "open") return drop();
  if (shown === revision) {
    if (isDue("idle", lobbyLife(lobby))) changeLobby(app, id, { phase: "expired" });
    return "done";
  }
  if (messageId !== null && !isDue("settle", SETTLING)) return "done";
  if (phase === "starting") await startGame(app, lobby);
  else if (!(await showLobby(app, lobby)) && findLobby(db, id)?.phase !== "starting") return drop();
  return 0;
}
