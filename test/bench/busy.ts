import { setTimeout as sleep } from "node:timers/promises";
import { StandIn } from "../support/discord/stand-in.ts";
import { waitFor } from "../support/discord/wait.ts";
import { duration, type Figure, megabytes, none, under } from "./figures.ts";
import { hostBot } from "./host.ts";
import { byTheClock } from "./load.ts";
import { newFolder } from "./local.ts";
import { nameOf, PLAYERS, playerId, seasonAfter } from "./seasons.ts";

const SERVERS = 20;
const REMIXES_A_SECOND = Number(process.env.BENCH_RATE ?? 10);
const SECONDS = Number(process.env.BENCH_SECONDS ?? 40);
const IDLE_MS = 60_000;

/** Seasons go in by `/season import`, in a run of the bot that isn't measured. */
async function setUp() {
  const discord = await StandIn.start({ keepFiles: false });
  const folder = newFolder();
  const tables = Array.from({ length: SERVERS }, (_, variant) => {
    const server = discord.addServer();
    for (let seat = 0; seat < PLAYERS; seat++)
      server.addMember(nameOf(seat, variant), { id: playerId(seat) });
    return { server, ...seasonAfter(600 + 50 * variant, variant) };
  });
  const bot = await hostBot(discord, folder);
  for (const { server, record } of tables) {
    const file = { name: "season.txt", data: Buffer.from(record) };
    const { text } = await server
      .addMember("Mod", { manager: true })
      .run("season import", { file }, { timeoutMs: 60_000 });
    if (!text.includes("Imported")) throw new Error(text);
  }
  await waitFor(
    () => tables.every(({ server }) => server.general.messages.some(({ pinned }) => pinned)),
    "the pins",
    60_000,
  );
  await bot.kill();
  return { discord, folder, tables };
}

export async function benchBusy(): Promise<Figure[]> {
  const { discord, folder, tables } = await setUp();
  const bot = await hostBot(discord, folder);
  const { published, failures } = await byTheClock(tables, REMIXES_A_SECOND, SECONDS);
  for (const { post } of published) await waitFor(post, "a remix's post", 60_000);
  const cpuMs = bot.cpuMs();
  await sleep(IDLE_MS);
  await bot.stop();
  if (failures.length > 0) console.error(failures[0]);
  return [
    none("Refused or failed", failures.length),
    under("Peak memory", Math.max(...bot.memory), 330e6, megabytes),
    under("After a quiet minute", bot.memory.at(-1), 220e6, megabytes),
    { what: "The bot's CPU time", value: duration(cpuMs) },
  ];
}
