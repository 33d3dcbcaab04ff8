import { setTimeout as sleep } from "node:timers/promises";
import { catalogLocales } from "../../src/language/catalog.ts";
import type { StandIn } from "../support/discord/stand-in.ts";
import { waitFor } from "../support/discord/wait.ts";

// Quick games of four, played through the panel. Buttons are found by id, since their labels are translated.

const TURN = /👉 <@(\d+)>/;
const DISCORD_LOCALES = { en: "en-US", es: "es-ES" };
const TURN_MS = 10_000;
const THINKING_MS = 1500;

const idOf = (shown, action: string) =>
  shown.buttons.find(({ custom_id }) => custom_id?.endsWith(`:${action}`))?.custom_id;

/** A server for each game. Add them before the bot logs in. */
export function addGameServers(discord: StandIn, count: number) {
  const languages = catalogLocales();
  return Array.from({ length: count }, (_, index) => {
    const language = languages[index % languages.length];
    const server = discord.addServer();
    const options = { manager: true, locale: DISCORD_LOCALES[language] ?? language };
    const people = ["Ana", "Bo", "Cy", "Dee"].map((name) => server.addMember(`${name} ${index}`, options));
    return { server, language, people };
  });
}

export async function startGame({ server, language, people }) {
  const [host, ...guests] = people;
  await host.run("season language", { language });
  await host.run("game", { rounds: 30, seconds: 3600 });
  const lobby = await waitFor(() => server.general.messages[0], "a lobby");
  for (const guest of guests) await guest.pressId(lobby, idOf(lobby, "join"));
  const start = idOf(lobby, "start");
  while (server.threads.length === 0) await Promise.all([host.pressId(lobby, start), sleep(100)]);
  const [thread] = server.threads;
  await thread.waitForMessage(TURN);
  return { thread, people };
}

/** The next player's whole turn. Gives how long each tap took to its picture, and Publish to the next ping. */
export async function playTurn({ thread, people }, thinkingMs = 0) {
  const count = thread.messages.length;
  let shown = thread.messages.at(-1);
  const player = people.find(({ id }) => id === TURN.exec(shown.text)[1]);
  const taps = [];
  for (; ; await sleep(thinkingMs)) {
    const first = shown.buttons[0].custom_id;
    const askedAt = Date.now();
    shown = await player.pressId(shown, first);
    if (shown.files.length === 0) throw new Error(`A tap gave no picture: ${shown.text}`);
    taps.push(shown.answerMs);
    if (!first.endsWith(":publish")) continue;
    const next = await waitFor(() => thread.messages[count], "the next turn", 60_000);
    return { taps, pingMs: next.createdAt - askedAt };
  }
}

/** Each game makes a remix every 10 seconds, and they are evenly out of step. */
export async function playByTheClock(games, seconds: number) {
  const start = performance.now();
  const turns = [];
  await Promise.all(
    games.map(async (game, index) => {
      for (let at = (TURN_MS * index) / games.length; at < 1000 * seconds; at += TURN_MS) {
        await sleep(Math.max(0, start + at - performance.now()));
        turns.push(await playTurn(game, THINKING_MS));
      }
    }),
  );
  return turns;
}
