import type { App, AppOptions } from "../app.ts";
import { openApp } from "../app.ts";
import type { Handlers } from "../commands/plumbing/dispatch.ts";
import type { DiscordOptions, DiscordSession } from "../discord/bot.ts";
import { discordFrontEnd } from "../discord/bot.ts";
import { registerFonts } from "../render/canvas.ts";
import { startMinutes } from "../schedule/minutes.ts";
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

/** Opens the app, and hands it to Discord, the web board and the schedule until it is stopped. */
export async function startBot(options: BotOptions): Promise<Bot> {
  // It takes a fifth of a second, which the first interactions shouldn't wait for.
  registerFonts();
  const discord = discordFrontEnd(options);
  const web = options.web && (await (await import("../web/server.ts")).webFrontEnd(options.web));
  let app: App | undefined;
  let session: DiscordSession | undefined;
  let minutes: { stop(): Promise<void> } | undefined;
  const stop = async (): Promise<void> => {
    session?.turnAway();
    await web?.close();
    await minutes?.stop();
    await app?.close(session?.isAnswering);
    await discord.disconnect();
  };
  try {
    app = openApp({ ...options, channels: discord.channels, webUrl: web?.url, replayFile });
    session = await discord.serve(app, options.handlers);
    await web?.serve(app);
    minutes = startMinutes(app);
    return { ...session, app, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
