import * as z from "zod";
import { COMPUTER_LEVELS } from "../../computer/levels/index.ts";
import { obstacle } from "../../delivery/channels.ts";
import { startGame } from "../../delivery/lobbies.ts";
import {
  LOBBY_ACTIONS,
  LOBBY_CONTROL,
  type LobbyAction,
  lobbyMessage,
} from "../../delivery/lobby-message.ts";
import { QUICK_ROUNDS } from "../../game/quick.ts";
import { DAY } from "../../game/vocabulary.ts";
import type { Message } from "../../language/message.ts";
import { channelMention, say } from "../../language/text.ts";
import { UserError } from "../../language/user-error.ts";
import { isComputer } from "../../season/players.ts";
import { gameOf, parentOfThread } from "../../season/quick/games.ts";
import {
  addLobbyComputer,
  changeLobby,
  checkSeated,
  findLobby,
  isSeated,
  joinLobby,
  type Lobby,
  type LobbyWish,
  leaveLobby,
  MOST_SEATS,
  openLobby,
  rematchLobby,
} from "../../season/quick/lobbies.ts";
import type { Tx } from "../../season/view.ts";
import { REMATCH_CONTROL } from "../../text/notices/buttons.ts";
import { explainObstacle } from "../../text/obstacles.ts";
import { viewById } from "../access.ts";
import { accepted } from "../failures.ts";
import { type Context, defineCommand } from "../plumbing/command.ts";
import { change, spend } from "../plumbing/context.ts";
import { defineControl, handle, wholeNumber } from "../plumbing/control.ts";
import { startingLocale } from "../plumbing/language.ts";

const SECONDS = { least: 15, usual: 60, most: DAY / 1000 };
const MOST_ROUNDS = 30;

const lobbyControl = defineControl(LOBBY_CONTROL, z.tuple([wholeNumber, z.enum(LOBBY_ACTIONS)]));
const rematchControl = defineControl(REMATCH_CONTROL, z.tuple([wholeNumber]));

function checkThreads({ app, request }: Context, channelId: string): void {
  const problem = obstacle(app.channels, request.guildId, channelId, "threads");
  if (problem) throw new UserError(say("lobby.unusable", { problem: explainObstacle(problem) }));
}

function open(context: Context, wish: Omit<LobbyWish, "guildId" | "locale">): Message {
  const { guildId, user } = context.request;
  checkThreads(context, wish.channelId);
  spend(context, "picture");
  change(context, (tx) =>
    accepted(openLobby(tx, { ...wish, guildId, locale: startingLocale(context) }, user)),
  );
  return { text: say("lobby.opened", { channel: channelMention(wish.channelId) }) };
}

export const game = defineCommand({
  name: "game",
  description: say("lobby.command"),
  options: {
    computers: { type: "integer", description: say("lobby.option.computers"), min: 0, max: MOST_SEATS - 1 },
    level: { type: "string", description: say("lobby.option.level"), choices: COMPUTER_LEVELS },
    rounds: {
      type: "integer",
      description: say("lobby.option.rounds", { rounds: QUICK_ROUNDS }),
      min: 1,
      max: MOST_ROUNDS,
    },
    seconds: {
      type: "integer",
      description: say("lobby.option.seconds", { seconds: SECONDS.usual }),
      min: SECONDS.least,
      max: SECONDS.most,
    },
  },
  run(context, { computers = 0, level = "normal", rounds = QUICK_ROUNDS, seconds = SECONDS.usual }) {
    const { channelId: here } = context.request;
    // A thread holds no thread.
    const channelId = parentOfThread(context.app.db, here) ?? here;
    return open(context, { channelId, computers, level, rounds, seconds });
  },
});

function press(tx: Tx, context: Context, id: number, action: LobbyAction): Lobby {
  const { guildId, user } = context.request;
  const lobby = findLobby(tx.db, id);
  if (lobby?.guildId !== guildId || lobby.phase !== "open") throw new UserError(say("lobby.closed"));
  if (action === "join") return accepted(joinLobby(tx, lobby, user));
  accepted(checkSeated(lobby, user.id));
  if (action === "leave") return leaveLobby(tx, lobby, user.id);
  if (action === "computer") return accepted(addLobbyComputer(tx, lobby));
  if (lobby.messageId === null) throw new UserError(say("lobby.notReady"));
  checkThreads(context, lobby.channelId);
  return changeLobby(tx, id, { phase: "starting" });
}

export const lobbyHandler = handle(lobbyControl, async (context, [id, action]) => {
  const { app } = context;
  const lobby = change(context, (tx) => press(tx, context, id, action));
  if (action !== "start") return lobbyMessage(lobby);
  // After a fault the lobby's own queue tries again.
  const refusal = await startGame(app, lobby).catch((err: unknown) =>
    app.log.warn({ err }, "a start was delayed"),
  );
  if (refusal) throw new UserError(say(`lobby.thread.${refusal}`));
  return lobbyMessage(findLobby(app.db, id) ?? { ...lobby, phase: "started" });
});

/** The first press opens a lobby with the same settings, and later ones join it. */
export const rematchHandler = handle(
  rematchControl,
  (context, [seasonId]) => {
    const { app, request } = context;
    const { players, settings } = viewById(context, seasonId).state;
    const { parentChannelId: channelId, seconds, level } = gameOf(app.db, seasonId) ?? {};
    if (!channelId || !seconds || !level) throw new UserError(say("plumbing.unknownControl"));
    const waiting = rematchLobby(app.db, seasonId);
    if (waiting) {
      if (!isSeated(waiting, request.user.id))
        change(context, (tx) => press(tx, context, waiting.id, "join"));
      return { text: say("lobby.joinedRematch", { channel: channelMention(channelId) }) };
    }
    // A computer that only filled an odd table makes way for one more person.
    const seated = players.filter(({ id }) => isComputer(id)).length;
    const computers = seated - (seated % 2);
    return open(context, {
      channelId,
      computers,
      level,
      rounds: settings.rounds,
      seconds,
      rematchOf: seasonId,
    });
  },
  { opensPanel: true },
);
