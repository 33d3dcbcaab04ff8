import type { App, AppOptions } from "../app.ts";
import { openApp } from "../app.ts";
import type { Handlers } from "../commands/plumbing/dispatch.ts";
import type { DiscordOptions, DiscordSession } from "../discord/bot.ts";
import { discordFrontEnd } from "../discord/bot.ts";
import { UserError } from "../language/user-error.ts";
import { registerFonts } from "../render/fonts.ts";
import { startMinutes } from "../schedule/minutes.ts";
import { startUpkeep } from "../schedule/upkeep.ts";
import { replayFile } from "../web/replay-file.ts";
import type { WebOptions } from "../web/server.ts";

interface BotOptions extends DiscordOptions, Omit<AppOptions, "channels" | "webUrl" | "replayFile"> {
  handlers: Handlers;
  web?: WebOptions | undefined;
}

export interface Bot extends Pick<DiscordSession, "name" | "applicationId" | "failure"> {
  app: App;
  stop(): Promise<void>;
}

const DATABASE_CHECK = 1000;

/** A deleted database lasts only as long as this process, so the bot stops at once, which rescues it. */
function watchDatabase({ isInPlace, folder }: App): { failure: Promise<UserError>; stop(): void } {
  let timer: NodeJS.Timeout;
  const failure = new Promise<UserError>((resolve) => {
    const message = `The database in ${folder} was deleted or moved while the bot ran. All of it is saved in backups/, and is put back unless another took its place. Start the bot again.`;
    timer = setInterval(() => isInPlace() || resolve(new UserError(message)), DATABASE_CHECK);
  });
  return { failure, stop: () => clearInterval(timer) };
}

/** Opens the app, and hands it to Discord, the web board and the schedule until it is stopped. */
export async function startBot(options: BotOptions): Promise<Bot> {
  // It takes a fifth of a second, which the first interactions shouldn't wait for.
  registerFonts();
  const discord = discordFrontEnd(options);
  const web = options.web && (await (await import("../web/server.ts")).webFrontEnd(options.web));
  let app: App | undefined;
  let session: DiscordSession | undefined;
  const timers: { stop(): void | Promise<void> }[] = [];
  const stop = async (): Promise<void> => {
    session?.turnAway();
    await web?.close();
    await Promise.all(timers.map((timer) => timer.stop()));
    await app?.close(session?.isAnswering);
    await discord.disconnect();
  };
  try {
    app = openApp({ ...options, channels: discord.channels, webUrl: web?.url, replayFile });
    session = await discord.serve(app, options.handlers);
    await web?.serve(app);
    const watch = watchDatabase(app);
    timers.push(startMinutes(app), startUpkeep(app), watch);
    return { ...session, failure: Promise.race([session.failure, watch.failure]), app, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
