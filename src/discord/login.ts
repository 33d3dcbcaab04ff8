import { DiscordAPIError, DiscordjsErrorCodes, REST, Routes } from "discord.js";
import { UserError } from "../language/user-error.ts";
import { errorCode } from "../runtime/faults.ts";

export const TOKEN_HELP =
  "Get one at https://discord.com/developers/applications: open your application, then Bot, then Reset Token, and put it in .env as DISCORD_TOKEN.";

export class BadToken extends UserError {
  constructor() {
    super(`Discord refused DISCORD_TOKEN. ${TOKEN_HELP}`);
  }
}

export function explainLoginFailure(error: unknown, apiUrl: string | undefined): UserError {
  const unauthorized = error instanceof DiscordAPIError && error.status === 401;
  if (
    unauthorized ||
    errorCode(error) === DiscordjsErrorCodes.TokenInvalid ||
    /Authentication failed/.test(String(error))
  ) {
    return new BadToken();
  }
  const cause = errorCode(error) || String(error);
  const check = apiUrl
    ? "Check DISCORD_API_URL, which is usually left unset."
    : "Check this machine's connection.";
  return new UserError(`Can't log in to Discord (${cause}). ${check}`);
}

/** Tries a token without logging in to the gateway, which would use up one of the day's logins. */
export async function tryToken(token: string, apiUrl: string | undefined): Promise<void> {
  const rest = new REST({ ...(apiUrl && { api: apiUrl }), retries: 0, timeout: 5000 }).setToken(token);
  await rest.get(Routes.gatewayBot()).catch((error: unknown) => {
    throw explainLoginFailure(error, apiUrl);
  });
}

/** A bot's token starts with its id. */
export function applicationIdOf(token: string): string | undefined {
  const id = Buffer.from(token.split(".")[0] ?? "", "base64").toString();
  return /^\d+$/.test(id) ? id : undefined;
}
