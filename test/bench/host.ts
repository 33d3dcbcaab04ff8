import { spawn } from "node:child_process";
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { App } from "../../src/app.ts";
import type { PackedRecord } from "../../src/season/pack-record.ts";
import { outbox } from "../../src/store/post-schema.ts";
import { updateSeason } from "../../src/store/seasons.ts";
import { Message } from "../support/discord/message.ts";
import type { StandIn } from "../support/discord/stand-in.ts";
import { PROGRAM } from "../support/program.ts";
import { store } from "./local.ts";
import { nameOf, PLAYERS, playerId } from "./seasons.ts";

const SAMPLE_MS = 250;
const CPU_TICK_MS = 10;
const REQUESTS = "http.server.request.start";

/** A server whose season is under way: its board is pinned, and nothing waits to be posted. */
export async function addRunningSeason(discord: StandIn, app: App, packed: PackedRecord, variant = 0) {
  const server = discord.addServer();
  const { general } = server;
  for (let seat = 0; seat < PLAYERS; seat++) server.addMember(nameOf(seat, variant), { id: playerId(seat) });
  const pin = new Message(general, discord.bot).send({ content: "The board" }, [], []);
  pin.pinned = true;
  const season = await store(app, packed, server.id, general.id);
  updateSeason(app.db, season.id, { pinChannelId: general.id, pinMessageId: pin.id, pinLag: 0 });
  app.db.delete(outbox).run();
  return { server, season, pin };
}

/** The built bot in a process of its own, as `npm start` runs it, watched through Linux's /proc. */
export async function hostBot(discord: StandIn, folder: string) {
  const env = { ...process.env, ...discord.env, GRIDREMIX_DATA: folder, LOG_LEVEL: "warn" };
  const child = await discord.waitForLogin(() => {
    const started = spawn(process.execPath, [PROGRAM], {
      cwd: folder,
      env,
      stdio: ["ignore", "ignore", "inherit"],
    });
    process.on("exit", () => started.kill("SIGKILL"));
    return started;
  });
  const read = (file: string) => readFileSync(`/proc/${child.pid}/${file}`, "utf8");
  const resident = () => 1024 * Number(/VmRSS:\s+(\d+)/.exec(read("status"))?.[1]);

  /** Resident bytes, four times a second. */
  const memory = [resident()];
  const sampler = setInterval(() => memory.push(resident()), SAMPLE_MS);

  /** When each request came that counts against Discord's limit. */
  const limited: number[] = [];
  const noteRequest = ({ request }) => request.url.includes("/channels/") && limited.push(performance.now());
  subscribe(REQUESTS, noteRequest);

  return {
    memory,
    busiestSecond: () =>
      Math.max(...limited.map((at, index) => index + 1 - limited.findIndex((other) => other > at - 1000))),
    cpuMs() {
      const [user, system] = read("stat").split(") ")[1].split(" ").slice(11, 13);
      return (Number(user) + Number(system)) * CPU_TICK_MS;
    },
    /** The stand-in stays up. */
    async kill() {
      clearInterval(sampler);
      unsubscribe(REQUESTS, noteRequest);
      child.kill();
      await once(child, "exit");
    },
    async stop() {
      await this.kill();
      await discord.close();
    },
  };
}

/** Calls `ask` again and again, with a pause between, until `work` is done. Gives its result. */
export async function meanwhile<Result>(work: Promise<Result>, pauseMs: number, ask: () => Promise<unknown>) {
  let working = true;
  const done = work.finally(() => {
    working = false;
  });
  const asking = async () => {
    while (working) await Promise.all([ask(), sleep(pauseMs)]);
  };
  return (await Promise.all([done, asking()]))[0];
}
