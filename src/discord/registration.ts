import {
  ApplicationCommandType,
  type Client,
  DiscordAPIError,
  type RESTGetAPIApplicationCommandsResult,
  Routes,
} from "discord.js";
import type { Logger } from "pino";
import type { Command } from "../commands/plumbing/command.ts";
import { commandDefinitions } from "./definitions.ts";
import { hasCode } from "./errors.ts";

/** Enabling Activities adds an Entry Point command, which a new list may not leave out. */
const ENTRY_POINT_LEFT_OUT = 50_240;

/** Throws if another try may succeed. A refusal is only logged: commands from an earlier start still work. */
export async function registerCommands(
  client: Client<true>,
  commands: readonly Command[],
  log: Logger,
): Promise<void> {
  const route = Routes.applicationCommands(client.application.id);
  const body = commandDefinitions(commands);
  try {
    await client.rest.put(route, { body }).catch(async (error: unknown) => {
      if (!hasCode(error, ENTRY_POINT_LEFT_OUT)) throw error;
      const query = new URLSearchParams({ with_localizations: "true" });
      const present = (await client.rest.get(route, { query })) as RESTGetAPIApplicationCommandsResult;
      const kept = present.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
      await client.rest.put(route, { body: [...body, ...kept] });
    });
    log.info({ servers: client.guilds.cache.size }, "logged in and registered the commands");
  } catch (err) {
    if (!(err instanceof DiscordAPIError)) throw err;
    log.error(
      { err },
      `Discord refused the commands (${err.code}: ${err.message}). People see none, or those of an earlier start. Mend that and restart the bot.`,
    );
  }
}
