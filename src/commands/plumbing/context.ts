import type { App } from "../../app.ts";
import type { Attachment } from "../../language/message.ts";
import { say } from "../../language/text.ts";
import { UserError } from "../../language/user-error.ts";
import { ensureGuild, noteInteraction } from "../../runtime/servers.ts";
import type { Expense } from "../../runtime/throttle.ts";
import type { Work } from "../../runtime/transaction.ts";
import { transact } from "../../runtime/transaction.ts";
import type { Context } from "./command.ts";

// What a handler of either game does with its request.

/**
 * Runs what a request reads and changes as one transaction, once however often the request is delivered.
 * Throwing undoes all of it. The server's row exists inside it.
 */
export function change<Result>({ app, request }: Context, work: Work<App, Result>): Result {
  return transact<App, Result>(app, (tx) => {
    if (!noteInteraction(tx.db, request.id, tx.now())) throw new UserError(say("plumbing.repeated"));
    ensureGuild(tx, request.guildId);
    return work(tx);
  });
}

export function spend({ app, request }: Context, expense: Expense): void {
  app.throttle?.spend(request.user.id, expense);
}

/** A game may have changed already, so a painter too busy to draw it must not cost the player their buttons. */
export async function pictureIfDrawn(drawing: Promise<Attachment>): Promise<Attachment[]> {
  try {
    return [await drawing];
  } catch (error) {
    if (error instanceof UserError) return [];
    throw error;
  }
}
