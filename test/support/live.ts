import { pino } from "pino";
import { onTestFinished } from "vitest";
import { startBot } from "../../src/cli/bot.ts";
import { handlers } from "../../src/cli/handlers.ts";
import { dataFolder, skipDiskWaits } from "./database.ts";
import { CONDITIONS } from "./discord/network.ts";
import { StandIn } from "./discord/stand-in.ts";
import { PATIENCE_MS } from "./discord/wait.ts";
import { notingPainter, realPainter } from "./painters.ts";

/**
 * The real bot in this process, logged in to a stand-in that has one server. Both stop when the test ends.
 * Without `drawn`, a picture is a few bytes that depend on what it would show. Other options go to `startBot`.
 * Unless `throttled`, nobody is charged for time, which a busy machine would run up.
 */
export async function goLive({ conditions = {}, drawn = true, start = true, ...options } = {}) {
  const discord = await StandIn.start({ ackDeadlineMs: PATIENCE_MS, ...CONDITIONS, ...conditions });
  const { token, apiUrl } = discord;
  const folder = dataFolder();
  const painter = drawn ? realPainter : notingPainter;
  const logged = [];
  const log = pino({ level: "warn" }, { write: (line) => logged.push(JSON.parse(line)) });
  const server = discord.addServer();
  const live = {
    discord,
    server,
    folder,
    /** Warnings and errors. */
    logged,
    mod: server.addMember("Mod", { manager: true }),
    bot: undefined,
    async start(more = {}) {
      live.bot = await discord.waitForLogin(() =>
        startBot({ token, apiUrl, folder, handlers, log, painter, throttled: false, ...options, ...more }),
      );
      skipDiskWaits(live.bot.app);
    },
    async stop() {
      await live.bot?.stop();
      live.bot = undefined;
    },
    async restart() {
      await live.stop();
      await live.start();
    },
  };
  onTestFinished(async () => {
    await live.stop();
    await discord.close();
  });
  if (start) await live.start();
  return live;
}
