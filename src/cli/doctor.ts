import { accessSync, constants, existsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { inviteLink } from "../discord/channels.ts";
import { applicationIdOf, BadToken, TOKEN_HELP, tryToken } from "../discord/login.ts";
import { NEW_SEASON } from "../game/state.ts";
import { DAY } from "../game/vocabulary.ts";
import { count } from "../language/english.ts";
import { english } from "../language/markup.ts";
import { megabytes } from "../language/text.ts";
import { UserError } from "../language/user-error.ts";
import { ENGLISH } from "../language/wording.ts";
import { boardPicture } from "../render/board-picture.ts";
import { backupsFolder, dailyBackups } from "../runtime/backups.ts";
import { checkSqlite, checkStartable, type Db, databasePath, inspectDatabase } from "../runtime/database.ts";
import { checkWritable, freeBytes, sizeOf } from "../runtime/database-files.ts";
import { lastMigration, shippedMigrations } from "../runtime/migrate.ts";
import { packagePath } from "../runtime/paths.ts";
import type { guilds } from "../runtime/schema.ts";
import { GRACE } from "../schedule/upkeep.ts";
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
    Backups: () => checkBackups(folder),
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
  const free = english(megabytes(freeBytes(nearest)));
  if (freeBytes(nearest) < LOW_SPACE) throw new UserError(`${folder} has only ${free} free. Make room.`);
  return `${folder}, ${free} free`;
}

function checkDatabase(folder: string): string {
  const path = databasePath(folder);
  checkSqlite();
  checkStartable(folder);
  if (sizeOf(path) + sizeOf(`${path}-wal`) === 0) return "none yet; the bot makes one when it starts";
  return inspectDatabase(path, (db) => {
    const last = lastMigration(db.$client) ?? 0;
    if (last === 0) return "empty; the bot fills it when it starts";
    if (
      shippedMigrations().some(({ folderMillis }) => folderMillis > last) &&
      freeBytes(folder) < sizeOf(path)
    )
      throw new UserError(
        `The next start copies it before upgrading it, and ${folder} has no room for that.`,
      );
    return describeContents(db);
  });
}

function describeContents(db: Db): string {
  // A release's database lacks the newer columns.
  const servers = db.$client.prepare("SELECT * FROM guilds").all() as Partial<typeof guilds.$inferSelect>[];
  const unserved = servers.filter(({ removedAt }) => removedAt !== null);
  return [
    `sound, with ${count(servers.length - unserved.length, "server")} and ${count(countWaiting(db), "post")} waiting`,
    ...unserved.map(({ id, goneFor }) =>
      typeof goneFor === "number"
        ? `Server ${id} removed the bot. Its data goes in ${count(Math.ceil((GRACE - goneFor) / DAY), "day")}.`
        : `Server ${id} is kept but not served: GRIDREMIX_SERVERS leaves it out, or this bot isn't in it. To delete its data: gridremix delete-server ${id}`,
    ),
  ].join("\n         ");
}

function checkBackups(folder: string): string {
  checkWritable([backupsFolder(folder)]);
  const backups = dailyBackups(folder);
  return backups[0]
    ? `${count(backups.length, "daily backup")}, the newest of ${backups[0].date}`
    : "none yet; the running bot makes one each day";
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
