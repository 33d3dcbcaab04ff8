import { setTimeout as sleep } from "node:timers/promises";
import { tick } from "../../src/schedule/tick.ts";
import { seasons } from "../../src/store/schema.ts";
import { updateSeason } from "../../src/store/seasons.ts";
import { StandIn } from "../support/discord/stand-in.ts";
import { waitFor } from "../support/discord/wait.ts";
import { duration, type Figure, median, megabytes, none, percentile, timed, under } from "./figures.ts";
import { addRunningSeason, hostBot, meanwhile } from "./host.ts";
import { newFolder, openQuietly, pack } from "./local.ts";
import { playerId, seasonAfter } from "./seasons.ts";

const SERVERS = 2500;
const FEW = 25;
/** More boards than the cache of pictures holds. */
const VARIANTS = 250;
const TICKS = 200;
const SETTLE_MS = 3000;
const RUSH_PATIENCE_MS = 600_000;

/** All the servers, of which the first `running` have a season. `rules` are its last entries. */
async function setUp(running: number, rules: string[] = []) {
  const discord = await StandIn.start({ keepFiles: false });
  const folder = newFolder();
  const app = openQuietly(folder);
  app.queues.schedule.stop();
  const packs = [];
  const hosted = [];
  for (let index = 0; index < running; index++) {
    const variant = index % VARIANTS;
    packs[variant] ??= pack([seasonAfter(50 + variant / 2, variant).record, ...rules].join("\n"));
    hosted.push(await addRunningSeason(discord, app, packs[variant], variant));
  }
  while (discord.servers.length < SERVERS) discord.addServer();
  app.db.update(seasons).set({ dueAt: null }).run();
  await app.close();
  return { discord, folder, hosted };
}

async function measureIdle(running: number) {
  const { discord, folder, hosted } = await setUp(running);
  const app = openQuietly(folder);
  const ticks = [];
  for (let round = 0; round < TICKS; round++) ticks.push((await timed(() => tick(app))).ms);
  const loadedIdle = app.states.size;
  for (const { season } of hosted.slice(0, FEW)) updateSeason(app.db, season.id, { dueAt: 0 });
  await tick(app);
  await app.settled();
  const loadedDue = app.states.size;
  await app.close();

  const bot = await hostBot(discord, folder);
  for (const { server } of hosted.slice(0, FEW)) await server.members.get(playerId(0)).run("status");
  await sleep(SETTLE_MS);
  await bot.stop();
  return { tickMs: median(ticks), loadedIdle, loadedDue, memory: bot.memory.at(-1) };
}

export async function benchIdle(): Promise<Figure[]> {
  const few = await measureIdle(FEW);
  const all = await measureIdle(SERVERS);
  return [
    { what: "A tick with nothing due", value: duration(all.tickMs), baseline: duration(few.tickMs) },
    none("Seasons it loads", all.loadedIdle),
    {
      what: `Seasons loaded when ${FEW} are due`,
      value: String(all.loadedDue),
      target: String(FEW),
      met: all.loadedDue === FEW,
    },
    {
      what: `Memory with ${FEW} seasons in use`,
      value: megabytes(all.memory),
      baseline: megabytes(few.memory),
      target: "≤ 1.2×",
      met: all.memory <= 1.2 * few.memory,
    },
  ];
}

/** Every season owes a boost's announcement, a new pinned board and a digest, and one server plays on. */
export async function benchRush(): Promise<Figure[]> {
  const boostToday = `! rule boost.day ${new Date().toUTCString().slice(0, 3)}`;
  const { discord, folder, hosted } = await setUp(SERVERS, [boostToday, "! rule boost.hours 48"]);
  const app = openQuietly(folder);
  // The records' clock is years back, so the digest of their entries is overdue.
  app.db.update(seasons).set({ dueAt: 0, digestSeq: 0 }).run();
  await app.close();

  const bot = await hostBot(discord, folder);
  const waiting = [...hosted];
  const isServed = ({ server, pin }) =>
    pin.edits > 0 && server.general.matching(/boost is on|digest/).length === 2;
  const allServed = () => {
    while (waiting.length > 0 && isServed(waiting[0])) waiting.shift();
    return waiting.length === 0;
  };
  const { server } = hosted[0];
  const answers = [];
  const posts = [];
  const { ms } = await meanwhile(
    timed(() => waitFor(allServed, "every server's posts", RUSH_PATIENCE_MS)),
    200,
    async () => {
      const reply = await server.members.get(playerId(answers.length % 2)).run("remix", { moves: "pass" });
      answers.push(reply.answerMs);
      const number = /Published as remix (#\d+)/.exec(reply.text)?.[1];
      if (!number) throw new Error(reply.text);
      const posted = await timed(() =>
        server.general.waitForMessage(`**Remix ${number}**`, RUSH_PATIENCE_MS),
      );
      posts.push(reply.answerMs + posted.ms);
    },
  );
  await bot.stop();
  return [
    { what: `All ${3 * SERVERS} posts and edits`, value: duration(ms) },
    { what: "Channel requests in the busiest second", value: String(bot.busiestSecond()) },
    none("Refused by the stand-in", discord.refusals.length),
    under(`Acknowledged, 99% of ${answers.length} remixes`, percentile(discord.ackTimes, 99), 300),
    under("Confirmed, slowest", Math.max(...answers), 3000),
    under("Posted, slowest", Math.max(...posts), 3000),
    under("Peak memory", Math.max(...bot.memory), 600e6, megabytes),
  ];
}
