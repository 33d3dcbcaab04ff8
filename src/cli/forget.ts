import { existsSync, linkSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { Logger } from "pino";
import type { App } from "../app.ts";
import { eraseTraces } from "../delivery/erase.ts";
import { count } from "../language/english.ts";
import { english } from "../language/markup.ts";
import { quote } from "../language/text.ts";
import { UserError } from "../language/user-error.ts";
import { databasePath, FolderInUse } from "../runtime/database.ts";
import { errorCode } from "../runtime/faults.ts";
import { noteForgetting } from "../runtime/forgotten.ts";
import { transact } from "../runtime/transaction.ts";
import { canBeForgotten } from "../season/forget/person.ts";
import { dueHolders } from "../store/role-holders.ts";
import { foldTyped } from "../text/fold.ts";
import { unquote } from "../typed/words.ts";
import { readEnvironment } from "./environment.ts";
import { forgetInBackups } from "./forget-in-backups.ts";
import { forgetInServers, openOffline } from "./forget-offline.ts";
import { makeLog } from "./log.ts";

// One process holds a data folder, so a running bot is asked by a file there, and answers by another.
const REQUEST = "forget.request";
const ANSWER = "forget.answer";
const POLL = 500;
const PATIENCE = 120_000;

async function forgetEverywhere(app: App, userId: string): Promise<string> {
  transact(app, (tx) => noteForgetting(tx, { userId }));
  const servers = await forgetInServers(app, userId);
  const erased = await eraseTraces(app, { atOnce: true });
  const done =
    servers > 0
      ? `Forgotten in ${count(servers, "server")}. Posts in Discord, and backups that you made yourself, are not changed.`
      : "Nothing is stored about that user.";
  if (dueHolders(app.db).some((holder) => holder.userId === userId))
    return `${done} Their id stays until the bot has taken the winner's role from them, which it does as soon as it can.`;
  return erased
    ? done
    : `${done} Traces are left in the database's files, as a reader holds them or the disk is full: run this again.`;
}

/** Serves `gridremix forget` from inside the bot, until the returned function is called. */
export function serveForgetRequests(app: App): () => Promise<void> {
  const request = join(app.folder, REQUEST);
  let serving: Promise<void> | undefined;
  const serve = async (): Promise<void> => {
    const userId = readFileSync(request, "utf8");
    if (canBeForgotten(userId)) writeFileSync(join(app.folder, ANSWER), await forgetEverywhere(app, userId));
  };
  const timer = setInterval(() => {
    if (serving || !existsSync(request)) return;
    serving = serve()
      .catch((err: unknown) => app.log.error({ err }, "could not forget a person"))
      .finally(() => rmSync(request, { force: true }))
      .finally(() => {
        serving = undefined;
      });
  }, POLL).unref();
  return async () => {
    clearInterval(timer);
    await serving;
  };
}

async function askRunningBot(folder: string, userId: string): Promise<string> {
  const [request, answer] = [join(folder, REQUEST), join(folder, ANSWER)];
  const partial = `${request}.${process.pid}`;
  try {
    writeFileSync(partial, userId);
    // A link appears whole, and never over another's request.
    linkSync(partial, request);
  } catch (error) {
    throw new UserError(
      errorCode(error) === "EEXIST"
        ? `Another request is waiting in ${request}. Try again in a moment.`
        : `Can't write to ${folder} (${errorCode(error)}). Run this as the user that runs the bot.`,
    );
  } finally {
    rmSync(partial, { force: true });
  }
  rmSync(answer, { force: true });
  for (let waited = 0; waited < PATIENCE && existsSync(request); waited += POLL) await setTimeout(POLL);
  rmSync(request, { force: true });
  if (!existsSync(answer))
    throw new UserError(
      "The running bot didn't do it; its log may say why. Stop the bot, and run this again.",
    );
  const text = readFileSync(answer, "utf8");
  rmSync(answer);
  return text;
}

export async function forget(typed: string): Promise<void> {
  const userId = unquote(foldTyped(typed)).replace(/^<@!?(\d+)>$/, "$1");
  if (!canBeForgotten(userId)) {
    throw new UserError(
      `${english(quote(typed))} isn't a user's id, which is a number of 17 to 20 digits. With Discord's Developer Mode on, right-click the user and Copy User ID.`,
    );
  }
  const environment = readEnvironment();
  const folder = environment.GRIDREMIX_DATA;
  if (!existsSync(databasePath(folder)))
    throw new UserError(`There is no database in ${folder}. Set GRIDREMIX_DATA to the bot's data folder.`);

  const log = makeLog(environment);
  console.log(await forgetInDatabase(folder, log, userId));
  for (const line of await forgetInBackups(folder, log, userId)) console.log(line);
}

function forgetInDatabase(folder: string, log: Logger, userId: string): Promise<string> {
  let app: App;
  try {
    app = openOffline(folder, log);
  } catch (error) {
    if (!(error instanceof FolderInUse)) throw error;
    return askRunningBot(folder, userId);
  }
  return forgetEverywhere(app, userId).finally(() => app.close());
}
