import { pino } from "pino";
import { openApp } from "../../src/app.ts";
import { handlers } from "../../src/cli/handlers.ts";
import { LOCAL_PLAYER, localContext } from "../../src/commands/local/context.ts";
import { openLocalGame } from "../../src/commands/local/game.ts";
import { findCommand, runCommand } from "../../src/commands/plumbing/dispatch.ts";
import { seatName, simulate } from "../../src/computer/simulate.ts";
import { NOWHERE } from "../../src/delivery/channels.ts";
import { writeEntry, writeRecord } from "../../src/game/record/write.ts";
import { DAY } from "../../src/game/vocabulary.ts";
import { capitalize } from "../../src/language/english.ts";
import { english } from "../../src/language/markup.ts";
import { completeLooks } from "../../src/render/colors.ts";
import { localGate } from "../../src/web/local.ts";
import { webFrontEnd } from "../../src/web/server.ts";

/** Moving a season by whole weeks keeps its boosts where they were. */
const WEEK = 7 * DAY;

/** A computer-played season of lately, in which the local player has the first place. */
export function simulatedRecord(simulation) {
  const idOf = (player) => (player === seatName(0) ? LOCAL_PLAYER.id : player);
  const played = Array.from(simulate({ seed: 1, ...simulation }), ({ at, entry }) => ({
    at,
    line: writeEntry("player" in entry ? { ...entry, player: idOf(entry.player) } : entry),
  }));
  const shift = Math.floor((Date.now() - played.at(-1).at) / WEEK) * WEEK;
  const places = Array.from({ length: simulation.players }, (_, index) => seatName(index));
  const looks = new Map(
    [...completeLooks(places, new Map())].map(([id, look]) => [idOf(id), { ...look, name: capitalize(id) }]),
  );
  return [
    ...writeRecord(
      { title: "Winter season", looks },
      played.map(({ at, line }) => ({ at: at + shift, line })),
    ),
  ].join("\n");
}

async function serve(app) {
  const web = await webFrontEnd({ port: 0 });
  await web.serve(app, localGate(app));
  return { app, url: web.url, close: () => web.close().then(() => app.close()) };
}

const openLocalApp = (folder) =>
  openApp({ folder, channels: NOWHERE, log: pino({ level: "warn" }), throttled: false });

/** The local game as a newcomer finds it. */
export function serveLocalGame(folder) {
  const app = openLocalApp(folder);
  openLocalGame(app);
  return serve(app);
}

/** The local game, carried on from a record. */
export async function serveRecord(folder, record) {
  const app = openLocalApp(folder);
  const file = { name: "season.txt", read: async () => Buffer.from(record) };
  const { message, refused } = await runCommand(localContext(app), findCommand(handlers, "season import"), {
    file,
  });
  if (refused) throw new Error(english(message.text));
  return serve(app);
}
