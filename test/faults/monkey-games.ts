import { gameInThread } from "../../src/store/seasons.ts";
import { pressStart } from "../quick/support.ts";
import { waitFor } from "../support/discord/wait.ts";

/** Of a turn. Only the monkey's own skips run it out. */
export const TURN_SECONDS = 3600;

/** The newest thread whose game is running. */
export function busyThread({ db }, server) {
  return server.threads.findLast(({ id }) => gameInThread(db, id)?.endedAt === null);
}

/** Three of the crowd and a computer, for a game so short that its end comes up too. */
export async function startQuickGame({ server, players }) {
  const { general } = server;
  const [host, ...guests] = players.slice(0, 3);
  const before = new Set(general.messages);
  host.channel = general;
  await host.run("game", { rounds: 3, seconds: TURN_SECONDS });
  const lobby = await waitFor(
    () => general.matching("Seated").find((message) => !before.has(message)),
    "the lobby",
  );
  for (const guest of guests) await guest.press(lobby, "Join");
  await pressStart(host, lobby);
}
