import { DAY } from "../game/vocabulary.ts";
import { say } from "../language/text.ts";
import { UserError } from "../language/user-error.ts";
import type { Transaction } from "../runtime/transaction.ts";
import { type PlayedAction, takeTurns } from "./computer/take-turns.ts";
import { type BattleLogLine, logLines } from "./log.ts";
import { extendRecap } from "./recap.ts";
import { type BattleAction, writeAction } from "./rules/action.ts";
import { activeUnit, type Side } from "./rules/battle.ts";
import type { BattleEvent } from "./rules/event.ts";
import { resolveAction } from "./rules/play.ts";
import { dropLaterActions, type Match, saveMatch } from "./store/battles.ts";
import type { Earlier } from "./store/schema.ts";
import { refusalText } from "./text/refusals.ts";

// Each of these that takes a transaction saves what it changes.

const LOG_LINES_KEPT = 60;
/** More than is ever shown of a line. */
const FACTS_KEPT = 25;
const TAKE_BACKS_KEPT = 5;
/** Beyond the latest, which is kept whatever its size. */
const TAKE_BACK_CHARACTERS = 100_000;
export const IDLE_DAYS = 3;

export function otherSide(side: Side): Side {
  return side === "ally" ? "enemy" : "ally";
}

export function playerId({ allyId, enemyId }: Pick<Match, "allyId" | "enemyId">, side: Side): string | null {
  return side === "ally" ? allyId : enemyId;
}

/** The result is left out, since the message names the winner. */
export function extendLog(log: readonly BattleLogLine[], events: readonly BattleEvent[]): BattleLogLine[] {
  const lines = logLines(events.filter(({ type }) => type !== "result"));
  return [...log, ...lines.map((line) => line.slice(0, FACTS_KEPT))].slice(-LOG_LINES_KEPT);
}

/** Who must act for the battle to go on. */
export function awaitedSide({ stage, starter, battle }: Match): Side | undefined {
  if (stage === "begun") return activeUnit(battle)?.kind;
  return stage === "invited" ? otherSide(starter) : undefined;
}

export function isComputersTurn(match: Match): boolean {
  return match.enemyId === null && awaitedSide(match) === "enemy";
}

/** From when the side that is waiting in a duel may claim the win. */
export function claimableAt({ ally, enemy }: Match["actedAt"]): number {
  return Math.max(ally, enemy) + IDLE_DAYS * DAY;
}

/** A player's actions, then the computer's answer. `thenEnd` also ends the activation, if it is still going. */
export function playActions(
  tx: Transaction,
  match: Match,
  actions: readonly BattleAction[],
  thenEnd = false,
): Match {
  const side = activeUnit(match.battle)?.kind ?? "ally";
  const steps: PlayedAction[] = [];
  let { battle } = match;
  const play = (action: BattleAction): void => {
    const outcome = resolveAction(battle, action);
    if (!outcome.ok) throw new UserError(refusalText(outcome.refusal));
    battle = outcome.battle;
    steps.push({ action, events: outcome.events });
  };
  for (const action of actions) play(action);
  if (thenEnd && (battle.activation?.moved || battle.activation?.cast)) play({ type: "end" });
  const earlier = match.enemyId === null ? remember(match) : [];
  return letComputerPlay(tx, saveSteps(tx, { ...actedNow(tx, match, side), battle, earlier }, side, steps));
}

export function letComputerPlay(tx: Transaction, match: Match): Match {
  if (!isComputersTurn(match)) return match;
  const { battle, steps } = takeTurns(match.battle, "enemy", match.difficulty);
  return saveSteps(tx, { ...match, battle }, "enemy", steps);
}

/** Returns to before the player's last confirmation, and so before the computer's answer to it. */
export function takeBack(tx: Transaction, match: Match): Match {
  const last = match.earlier.at(-1);
  if (!last) throw new UserError(say("hexbox-battle.refused.nothingToTakeBack"));
  const { state, ...rest } = last;
  const battle = { ...state, level: match.battle.level };
  const restored = { ...match, ...rest, battle, earlier: match.earlier.slice(0, -1) };
  dropLaterActions(tx.db, restored);
  return saveMatch(tx.db, restored);
}

export function acceptChallenge(tx: Transaction, match: Match): Match {
  return saveMatch(tx.db, { ...actedNow(tx, match, otherSide(match.starter)), stage: "begun" });
}

/** `timedOut` if the other side claims it. */
export function giveUp(tx: Transaction, match: Match, side: Side, timedOut = false): Match {
  const result = side === "ally" ? "lost" : "won";
  const battle = { ...match.battle, result, activation: null } as const;
  return saveMatch(tx.db, { ...match, resigned: side, timedOut, battle, earlier: [] });
}

function actedNow(tx: Transaction, match: Match, side: Side): Match {
  return { ...match, actedAt: { ...match.actedAt, [side]: tx.now() } };
}

function remember({ earlier, battle, log, recap, actionBytes }: Match): Earlier[] {
  const { level: _, ...state } = battle;
  let older = earlier.slice(1 - TAKE_BACKS_KEPT);
  while (JSON.stringify(older).length > TAKE_BACK_CHARACTERS) older = older.slice(1);
  return [...older, { state, log, recap, actionBytes }];
}

function saveSteps(tx: Transaction, match: Match, side: Side, steps: readonly PlayedAction[]): Match {
  let { log, recap } = match;
  for (const { events } of steps) {
    log = extendLog(log, events);
    recap = extendRecap(recap, side, events);
  }
  return saveMatch(
    tx.db,
    { ...match, log, recap, earlier: match.battle.result === "won" ? [] : match.earlier },
    steps.map(({ action }) => writeAction(action)),
  );
}
