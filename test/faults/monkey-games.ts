import { gameInThread } from "../../src/store/seasons.ts";
import { waitFor } from "../support/discord/wait.ts";

/** Of a turn. Only the monkey's own skips run it out. */
export const TURN_SECONDS = 3600;

/** The newest thread whose game is running. */
export function busyThread({ db }, server) {
  return server.threads.findLast(({ id }) => gameInThread(db, id)?.endedAt === null);
}

/** By its id, since the monkey changes languages too. */
function lobbyButton({ buttons }, action) {
  return buttons.find(({ custom_id: id }) => id?.startsWith("lobby:") && id.endsWith(action))?.custom_id;
}

/** Three of the crowd and a computer, for a game so short that its end comes up too. */
export async function startQuickGame(app, { server, players }) {
  const { general } = server;
  const [host, ...guests] = players.slice(0, 3);
  const before = new Set(general.messages);
  host.channel = general;
  await host.run("game", { rounds: 3, seconds: TURN_SECONDS });
  const lobby = await waitFor(
    () => general.messages.find((message) => !before.has(message) && lobbyButton(message, "join")),
    "the lobby",
  );
  // Start works once the bot has heard that its lobby arrived.
  await app.settled();
  for (const guest of guests) await guest.pressId(lobby, lobbyButton(lobby, "join"));
  await host.pressId(lobby, lobbyButton(lobby, "start"));
}
