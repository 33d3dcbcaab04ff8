import { setTimeout as sleep } from "node:timers/promises";
import { boardDrawing } from "../../dist/render/board-picture.js";
import { replay } from "../../src/game/record/replay.ts";
import { drawPlainly } from "../render/support.ts";
import { StandIn } from "../support/discord/stand-in.ts";
import { waitFor } from "../support/discord/wait.ts";
import { cpuTimed, type Figure, faster, median, none } from "./figures.ts";
import { addRunningSeason, hostBot } from "./host.ts";
import { archivedAt, playNext } from "./load.ts";
import { newFolder, openQuietly, pack } from "./local.ts";
import { seasonAfter } from "./seasons.ts";

const SERVERS = 20;
const ROUNDS = { warmUp: 30, timed: 8 };
/** A pinned board is edited every 5 seconds at most, so at this pace every remix edits its own. */
const ROUND_MS = 5500;

/** One remix, until it is posted and archived. */
async function play(folder: string, table) {
  await table.server.members.get(table.next[0].player).autocomplete("attack", "tile");
  const remix = await playNext(table, false);
  await waitFor(() => remix.post() && archivedAt(folder, remix), "a remix's post and picture");
}

/** All the CPU time of the bot's process, against drawing each board whole on a canvas in this one. */
export async function benchRemix(): Promise<Figure[]> {
  const discord = await StandIn.start({ keepFiles: false });
  const folder = newFolder();
  const app = openQuietly(folder);
  const tables = [];
  for (let variant = 0; variant < SERVERS; variant++) {
    const { record, next } = seasonAfter(600 + 50 * variant, variant);
    const packed = pack(record);
    const scene = { locale: "en", title: packed.title, looks: packed.looks, state: replay(record).state };
    tables.push({ ...(await addRunningSeason(discord, app, packed, variant)), next, scene });
  }
  await app.close();
  const bot = await hostBot(discord, folder);
  for (let round = 0; round < ROUNDS.warmUp; round++)
    await Promise.all(tables.map((table) => play(folder, table)));
  await sleep(2 * ROUND_MS);

  const edits = () => tables.reduce((sum, { pin }) => sum + pin.edits, 0);
  const [cpuAtStart, editsAtStart] = [bot.cpuMs(), edits()];
  const redraws = [];
  const redraw = ({ scene }) => drawPlainly(boardDrawing(scene, {})).canvas.encode("png");
  for (let round = 0; round < ROUNDS.timed; round++) {
    for (const [index, table] of tables.entries()) {
      const pause = sleep(ROUND_MS / SERVERS);
      const before = table.pin.edits;
      await play(folder, table);
      await waitFor(() => table.pin.edits > before, "the pinned board");
      if (index % 4 === round % 4) redraws.push((await cpuTimed(() => redraw(table))).ms);
      await pause;
    }
  }
  const remixes = SERVERS * ROUNDS.timed;
  const cpuMs = bot.cpuMs() - cpuAtStart;
  await bot.stop();
  return [
    faster("Autocomplete, command, post, archive and pin", cpuMs / remixes, median(redraws), 7),
    none("Remixes that edited no pinned board", remixes - (edits() - editsAtStart)),
  ];
}
