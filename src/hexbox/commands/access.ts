import type { Context } from "../../commands/plumbing/command.ts";
import { UNKNOWN_CONTROL } from "../../commands/plumbing/control.ts";
import { UserError } from "../../language/user-error.ts";
import { transact } from "../../runtime/transaction.ts";
import { otherSide } from "../match.ts";
import { activeUnit, type Side } from "../rules/battle.ts";
import { type Match, matchById } from "../store/battles.ts";
import { playerName } from "./battle-message.ts";
import { readStep, type Turn, turnAfter } from "./turn.ts";

// Each check includes the one before it.

export function openMatch({ app, request }: Context, id: number): Match {
  const match = transact(app, (tx) => matchById(tx, request.guildId, id));
  if (!match) throw new UserError("That battle isn't kept in this server. `/hexbox play` starts one.");
  return match;
}

export interface OwnMatch {
  match: Match;
  side: Side;
}

export function ownMatch(context: Context, id: number): OwnMatch {
  const match = openMatch(context, id);
  const userId = context.request.user.id;
  if (userId !== match.allyId && userId !== match.enemyId) {
    const players = `${playerName(match, "ally")} and ${playerName(match, "enemy")}`;
    throw new UserError(`This battle is between ${players}. \`/hexbox play\` starts your own.`);
  }
  return { match, side: userId === match.allyId ? "ally" : "enemy" };
}

type Phase = "invited" | "begun" | "over";

function phaseOf({ stage, battle }: Match): Phase {
  return stage === "declined" || (stage === "begun" && battle.result) ? "over" : stage;
}

/** For a button made at `revision`, while the battle is in one of `phases`. */
export function currentMatch(
  context: Context,
  id: number,
  revision: number,
  phases: readonly Phase[] = ["begun"],
): OwnMatch {
  const own = ownMatch(context, id);
  const phase = phaseOf(own.match);
  if (own.match.revision === revision && phases.includes(phase)) return own;
  const state =
    phase === "over" ? "This battle is over." : "The battle has moved on since that button was made.";
  throw new UserError(`${state} Nothing changed. If its message looks out of date, press **Refresh** there.`);
}

/** `planned` is the half of the turn that the button was made after. */
export function ownTurn(context: Context, id: number, revision: number, planned?: string): Turn {
  const { match, side } = currentMatch(context, id, revision);
  const unit = activeUnit(match.battle);
  if (unit?.kind !== side)
    throw new UserError(`It isn't your turn: ${playerName(match, otherSide(side))} to play.`);
  const start = { match, battle: match.battle, unit };
  const turn = planned === undefined ? start : turnAfter(start, readStep(planned));
  if (!turn) throw new UserError(UNKNOWN_CONTROL);
  return turn;
}
