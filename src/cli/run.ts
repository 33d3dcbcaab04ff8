import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { ComputerLevel } from "../computer/levels/index.ts";
import { UserError } from "../language/user-error.ts";
import { saveMemory } from "./allocator.ts";
import { type Environment, readEnvironment, TOKEN_CAUSES } from "./environment.ts";
import { makeLog } from "./log.ts";

export async function runDefault(): Promise<void> {
  const environment = readEnvironment();
  if (environment.DISCORD_TOKEN) {
    console.log("DISCORD_TOKEN is set, so this is the Discord bot (gridremix bot).");
    return runBot(environment);
  }
  console.log("There is no DISCORD_TOKEN, so this is the game in the terminal (gridremix play).");
  if (existsSync(".env")) console.log(TOKEN_CAUSES);
  return runPlay(undefined, environment);
}

export async function runPlay(level?: ComputerLevel, environment = readEnvironment()): Promise<void> {
  const [{ terminalFrontEnd }, { openApp }, { handlers }] = await Promise.all([
    import("../terminal/play.ts"),
    import("../app.ts"),
    import("./handlers.ts"),
  ]);
  const terminal = terminalFrontEnd(level);
  // A folder of its own inside the data folder, so that it can run beside the bot.
  const folder = join(environment.GRIDREMIX_DATA, "play");
  const app = openApp({ folder, channels: terminal.channels, log: makeLog(environment), throttled: false });
  await terminal.play(app, handlers).finally(() => app.close());
}

export async function runBot(environment: Environment = readEnvironment()): Promise<void> {
  saveMemory();
  const { DISCORD_TOKEN: token, GRIDREMIX_WEB_PORT: port } = environment;
  const [{ startBot }, { inviteLink }, { TOKEN_HELP }, { serveForgetRequests }, { handlers }] =
    await Promise.all([
      import("./bot.ts"),
      import("../discord/channels.ts"),
      import("../discord/login.ts"),
      import("./forget.ts"),
      import("./handlers.ts"),
    ]);
  if (!token)
    throw new UserError(`The bot needs a token, and DISCORD_TOKEN is not set. ${TOKEN_HELP} ${TOKEN_CAUSES}`);
  const log = makeLog(environment);
  // A stray rejection inside a library must not end every server's season.
  process.on("unhandledRejection", (err) => log.error({ err }, "unhandled rejection"));

  const signal = Promise.race([once(process, "SIGTERM"), once(process, "SIGINT")]).then(() => undefined);
  const starting = startBot({
    token,
    handlers,
    log,
    apiUrl: environment.DISCORD_API_URL,
    folder: environment.GRIDREMIX_DATA,
    servers: environment.GRIDREMIX_SERVERS,
    contact: environment.GRIDREMIX_CONTACT,
    archiveMb: environment.GRIDREMIX_ARCHIVE_MB,
    web:
      port === undefined
        ? undefined
        : { port, host: environment.GRIDREMIX_WEB_HOST, url: environment.GRIDREMIX_WEB_URL },
  }).catch((error: unknown) => {
    // What is left of a failed login could keep the process alive, and a supervisor would think it well.
    console.error(error instanceof UserError ? error.message : error);
    return process.exit(1);
  });
  // A signal during the login finds nothing to finish.
  const bot = await Promise.race([starting, signal]);
  if (bot) {
    console.log(`Logged in as ${bot.name}. Invite it to a server: ${inviteLink(bot.applicationId)}`);
    if (bot.app.webUrl) console.log(`The live board is at ${bot.app.webUrl}`);
    const stopForgetting = serveForgetRequests(bot.app);
    const failure = await Promise.race([signal, bot.failure]);
    log.info("stopping");
    await stopForgetting();
    await bot.stop();
    log.info("stopped");
    if (failure) {
      console.error(failure.message);
      process.exitCode = 1;
    }
  }
  // A request that discord.js is still retrying would keep the process alive.
  process.exit();
}
