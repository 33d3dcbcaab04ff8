import { accessSync, constants, existsSync, statfsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { inviteLink } from "../discord/channels.ts";
import { applicationIdOf, BadToken, TOKEN_HELP, tryToken } from "../discord/login.ts";
import { NEW_SEASON } from "../game/state.ts";
import { count } from "../language/english.ts";
import { english } from "../language/markup.ts";
import { megabytes } from "../language/text.ts";
import { UserError } from "../language/user-error.ts";
import { ENGLISH } from "../language/wording.ts";
import { boardPicture } from "../render/board-picture.ts";
import { checkSqlite, databasePath, inspectDatabase } from "../runtime/database.ts";
import { packagePath } from "../runtime/paths.ts";
import { servedGuildIds } from "../runtime/servers.ts";
import { countWaiting } from "../store/outbox.ts";
import { type Environment, readEnvironment, TOKEN_CAUSES } from "./environment.ts";

const LOW_SPACE = 100 * 2 ** 20;
const SHIPPED = [
  "assets/theme.mp3",
  "assets/levels",
  "locales/en",
  "migrations",
  "dist/render/pictures.js",
  "dist/web/public",
];

/** Each check gives a line, or throws a `UserError` that says what to do. None changes anything. */
export async function doctor(): Promise<void> {
  const environment = readEnvironment();
  const folder = environment.GRIDREMIX_DATA;
  const checks: Record<string, () => string | Promise<string>> = {
    Settings: () => `log level ${environment.LOG_LEVEL}, on Node ${process.versions.node}`,
    Package: checkPackage,
    "Data folder": () => checkFolder(folder),
    Database: () => checkDatabase(folder),
    Discord: () => checkDiscord(environment),
  };
  for (const [name, check] of Object.entries(checks)) {
    try {
      console.log(`ok       ${name}: ${await check()}`);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      console.log(`PROBLEM  ${name}: ${error.message}`);
      process.exitCode = 1;
    }
  }
}

async function checkPackage(): Promise<string> {
  const missing = SHIPPED.filter((path) => !existsSync(packagePath(path)));
  if (missing.length > 0)
    throw new UserError(`${missing.join(", ")} missing. Install or build gridremix again.`);
  await boardPicture({ title: "gridremix", state: NEW_SEASON, looks: new Map(), locale: ENGLISH });
  return "its files are here, and it draws";
}

function checkFolder(folder: string): string {
  let nearest = folder;
  while (!existsSync(nearest)) nearest = dirname(nearest);
  try {
    accessSync(nearest, constants.W_OK);
    if (!statSync(nearest).isDirectory()) throw new Error("not a folder");
  } catch {
    throw new UserError(
      `${nearest} isn't a folder that this user can write to. Point GRIDREMIX_DATA at one.`,
    );
  }
  const { bavail, bsize } = statfsSync(nearest);
  const free = english(megabytes(bavail * bsize));
  if (bavail * bsize < LOW_SPACE) throw new UserError(`${folder} has only ${free} free. Make room.`);
  return `${folder}, ${free} free`;
}

function checkDatabase(folder: string): string | Promise<string> {
  checkSqlite();
  if (!existsSync(databasePath(folder))) return "none yet; the bot makes one when it starts";
  return inspectDatabase(
    folder,
    (db) =>
      `sound, with ${count(servedGuildIds(db).length, "server")} and ${count(countWaiting(db), "post")} waiting`,
  );
}

async function checkDiscord({ DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl }: Environment): Promise<string> {
  if (!token)
    return `no DISCORD_TOKEN, so only the terminal game runs and there is no invite link. ${TOKEN_HELP} ${TOKEN_CAUSES}`;
  const id = applicationIdOf(token);
  const invite = id ? `Invite link: ${inviteLink(id)}` : "The bot prints its invite link when it starts.";
  try {
    await tryToken(token, apiUrl);
  } catch (error) {
    throw error instanceof BadToken ? error : new UserError(`${(error as UserError).message} ${invite}`);
  }
  return `the token works. ${invite}`;
}
