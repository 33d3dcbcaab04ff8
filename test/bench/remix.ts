import { pino } from "pino";
import { openApp } from "../../dist/app.js";
import { toPayload } from "../../dist/discord/payload.js";
import { replay } from "../../dist/game/record/replay.js";
import { boardDrawing } from "../../dist/render/board-picture.js";
import { drawPlainly } from "../render/support.ts";
import { archivedIn } from "../support/archive.ts";
import { cpuTimed, type Figure, faster, median, none } from "./figures.ts";
import { newFolder, pack, person, store } from "./local.ts";
import { seasonAfter } from "./seasons.ts";

const SERVERS = 20;
const ROUNDS = { warmUp: 40, timed: 20 };
const REDRAWS_A_ROUND = 2;

/** They word each message and send it nowhere. Every remix edits its pinned board. */
function countingChannels() {
  const counts = { posts: 0, edits: 0 };
  const channels = {
    editGap: 0,
    missing: () => [],
    find: async () => undefined,
    setPinned: async () => undefined,
    send: async (_channel, message) => toPayload(message) && String(++counts.posts),
    edit: async (_channel, _id, message) => toPayload(message) && { pinned: ++counts.edits > 0 },
  };
  return { counts, channels };
}

/** The CPU time of all threads, without discord.js. The plain redraws are interleaved, so that a busy machine slows both. */
export async function benchRemix(): Promise<Figure[]> {
  const { counts, channels } = countingChannels();
  const folder = newFolder();
  const app = openApp({ folder, channels, log: pino({ level: "warn" }), throttled: false });
  const tables = [];
  for (let variant = 0; variant < SERVERS; variant++) {
    const { record, next } = seasonAfter(600 + 50 * variant, variant);
    const packed = pack(record);
    const scene = { locale: "en", title: packed.title, looks: packed.looks, state: replay(record).state };
    const { guildId: id } = await store(app, packed, String(variant + 1));
    tables.push({ id, next, scene });
  }
  const playRound = async () => {
    for (const { id, next } of tables) {
      const { player, moves } = next.shift();
      person(app, id, player).suggest("attack", "tile");
      await person(app, id, player).run("remix", { moves });
      await app.settled();
    }
  };
  for (let round = 0; round < ROUNDS.warmUp; round++) await playRound();

  const done = () => [counts.posts, counts.edits, tables.flatMap((each) => archivedIn(folder, each)).length];
  const before = done();
  const redraws = [];
  let cpuMs = 0;
  for (let round = 0; round < ROUNDS.timed; round++) {
    cpuMs += (await cpuTimed(playRound)).ms;
    for (let sample = 0; sample < REDRAWS_A_ROUND; sample++) {
      const { scene } = tables[(round * REDRAWS_A_ROUND + sample) % SERVERS];
      redraws.push((await cpuTimed(() => drawPlainly(boardDrawing(scene, {})).canvas.encode("png"))).ms);
    }
  }
  const remixes = SERVERS * ROUNDS.timed;
  const least = Math.min(...done().map((count, index) => count - before[index]));
  await app.close();
  return [
    faster("Autocomplete, command, post, archive and pin", cpuMs / remixes, median(redraws), 7),
    none("Remixes without a post, a pin or an archive", Math.max(0, remixes - least)),
  ];
}
