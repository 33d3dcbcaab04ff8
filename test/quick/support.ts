import { setImmediate } from "node:timers/promises";
import { vi } from "vitest";
import { WORK_DUE } from "../../src/season/changes.ts";
import { LOBBY_CHANGED, lobbyIds } from "../../src/season/quick/lobbies.ts";
import { runningQuickGameIds } from "../../src/store/seasons.ts";
import { waitFor } from "../support/discord/wait.ts";
import { goLive } from "../support/live.ts";

/** Discord's limit on a channel would make a whole game take minutes. */
export const UNHURRIED = { uplinkBitsPerSecond: 0, channelWindowMs: 0, requestsPerSecond: undefined };

export const TURN = /👉 <@(\d+)>/;
export const deadlineOf = ({ text }) => 1000 * Number(/Time is up <t:(\d+):R>/.exec(text)[1]);
export const nextIn = (message, people) => people.find(({ id }) => id === TURN.exec(message.text)[1]);
export const nthMessage = (channel, count) => waitFor(() => channel.messages[count - 1], `message ${count}`);

export const goQuick = (options = {}) => goLive({ drawn: false, conditions: UNHURRIED, ...options });

/** A lobby with these people seated. The first runs `/game`. */
export async function gather(server, names, options = {}) {
  const people = names.map((name) => (typeof name === "string" ? server.addMember(name) : name));
  const count = server.general.messages.length;
  await people[0].run("game", options);
  const lobby = await nthMessage(server.general, count + 1);
  for (const person of people.slice(1)) await person.press(lobby, "Join");
  return { people, lobby };
}

/** The bot hears that its lobby has arrived a moment after everyone can see it. */
export async function pressStart(person, lobby) {
  for (;;) {
    const reply = await person.press(lobby, "Start");
    if (!reply.text.includes("isn't quite ready")) return reply;
  }
}

/** A started game, with everyone in its thread and the first turn called. No busy machine runs out a turn of an hour. */
export async function startGame(server, names, options = {}) {
  const { people, lobby } = await gather(server, names, { seconds: 3600, ...options });
  await pressStart(people[0], lobby);
  const thread = server.threads.at(-1);
  for (const person of people) person.channel = thread;
  const first = await thread.waitForMessage(TURN);
  const next = nextIn(first, people);
  return { people, lobby, thread, first, next, other: people.find((each) => each !== next) };
}

const ahead = new WeakMap();

/** Moves the countdowns' clock alone, as the stand-in and discord.js read the same one. */
export async function skip({ bot: { app } }, milliseconds) {
  await app.settled();
  if (!ahead.has(app))
    for (const clocks of [app.countdowns, app.lobbyClocks]) {
      const left = clocks.left.bind(clocks);
      clocks.left = (...facts) => {
        const time = performance.now() + ahead.get(app);
        const clock = vi.spyOn(performance, "now").mockReturnValue(time);
        const result = left(...facts);
        clock.mockRestore();
        return result;
      };
    }
  ahead.set(app, (ahead.get(app) ?? 0) + milliseconds);
  for (const id of runningQuickGameIds(app.db)) app.commits.emit(WORK_DUE, id);
  for (const id of lobbyIds(app.db)) app.commits.emit(LOBBY_CHANGED, id);
  await setImmediate();
  await app.settled();
}

/** Presses the first button until the draft is full. */
export async function fillDraft(person, start) {
  let panel = start;
  let taps = 0;
  for (; !/^(Publish|Queue)/.test(panel.buttons[0].label); taps++)
    panel = await person.pressId(panel, panel.buttons[0].custom_id);
  return { panel, taps };
}
