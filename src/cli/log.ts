import { destination, type Logger, pino, stdTimeFunctions } from "pino";
import type { Environment } from "./environment.ts";

/** Only these fields: discord.js's errors also carry the request, with its files and the interaction's token. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name, message, stack, code, status } = error as Error & { code?: unknown; status?: unknown };
  return {
    type: name,
    message,
    code,
    status,
    stack,
    cause: error.cause instanceof Error ? error.cause.message : undefined,
  };
}

/** One JSON object a line, on standard error. */
export function makeLog({ LOG_LEVEL: level, DISCORD_TOKEN: token }: Environment): Logger {
  const stream = destination({ fd: 2, sync: true, maxLength: 2 ** 20 });
  // A log on a full disk must not take the bot down with it, nor pile up in memory.
  stream.on("error", () => undefined);
  return pino(
    {
      level,
      timestamp: stdTimeFunctions.isoTime,
      serializers: { err: describeError },
      hooks: { streamWrite: (line) => (token ? line.replaceAll(token, "[token]") : line) },
    },
    stream,
  );
}
