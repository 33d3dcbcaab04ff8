import type { Context } from "../../commands/plumbing/command.ts";
import { say } from "../../language/text.ts";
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
  if (!match) throw new UserError(say("hexbox-battle.refused.gone"));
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
    const players = { ally: playerName(match, "ally"), enemy: playerName(match, "enemy") };
    throw new UserError(say("hexbox-battle.refused.notYours", players));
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
  throw new UserError(say(phase === "over" ? "hexbox-battle.refused.over" : "hexbox-battle.refused.stale"));
}

/** `planned` is the half of the turn that the button was made after. */
export function ownTurn(context: Context, id: number, revision: number, planned?: string): Turn {
  const { match, side } = currentMatch(context, id, revision);
  const unit = activeUnit(match.battle);
  if (unit?.kind !== side)
    throw new UserError(
      say("hexbox-battle.refused.notYourTurn", { player: playerName(match, otherSide(side)) }),
    );
  const start = { match, battle: match.battle, unit, locale: context.request.locale };
  const turn = planned === undefined ? start : turnAfter(start, readStep(planned));
  if (!turn) throw new UserError(say("plumbing.unknownControl"));
  return turn;
}
