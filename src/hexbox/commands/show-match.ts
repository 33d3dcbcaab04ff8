import type { Context } from "../../commands/plumbing/command.ts";
import { change } from "../../commands/plumbing/context.ts";
import { MINUTE } from "../../game/vocabulary.ts";
import type { Message } from "../../language/message.ts";
import type { Transaction } from "../../runtime/transaction.ts";
import { escapeText, timestamp } from "../../text/format.ts";
import { awaitedSide, claimableAt, isComputersTurn, otherSide, playerId } from "../match.ts";
import { activeUnit, type Side } from "../rules/battle.ts";
import type { Match } from "../store/battles.ts";
import { levelName } from "../text/names.ts";
import {
  battleMessage,
  computerScreen,
  invitationScreen,
  outcomeText,
  playerName,
  refreshButton,
  resultScreen,
  type Screen,
} from "./battle-message.ts";
import { CLAIM } from "./controls.ts";
import { chooseScreen } from "./turn-screens.ts";

/** Someone who acted this recently is taken to be watching. */
const A_MOMENT = 2 * MINUTE;

/** The battle's message as it rests between choices. */
export function showMatch({ app }: Context, match: Match): Promise<Message> {
  return battleMessage(match, restingScreen(match, app.now()));
}

/** Checks and saves in one transaction, so that two presses can't both count. Then it tells the other player. */
export async function changeMatch(context: Context, work: (tx: Transaction) => Match): Promise<Message> {
  const match = change(context, work);
  const other = context.request.user.id === match.allyId ? "enemy" : "ally";
  const isWatching = context.app.now() - match.actedAt[other] < A_MOMENT;
  // Nobody needs to hear that a challenge to them is taken back.
  const isNews =
    match.stage === "declined" ? other === match.starter : awaitedSide(match) !== otherSide(other);
  return {
    ...(await showMatch(context, match)),
    followUp: isNews && !isWatching ? pingFor(match, other) : undefined,
  };
}

/** Its button turns it into the battle, wherever the first message has scrolled to. */
export function pingFor(match: Match, side: Side): Message | undefined {
  const userId = playerId(match, side);
  if (userId === null) return undefined;
  const rows = match.stage === "declined" ? [] : [[refreshButton(match, "Open the battle")]];
  return { text: `<@${userId}>, ${newsFor(match, side)}`, rows, pings: [userId] };
}

function newsFor(match: Match, side: Side): string {
  const level = `**${escapeText(levelName(match.battle.level))}**`;
  const rival = playerName(match, otherSide(side));
  if (match.stage === "invited") return `${rival} challenges you to HEX-BOX on ${level}.`;
  if (match.stage === "declined") return `${rival} declined your challenge on ${level}.`;
  if (match.battle.result) return `your battle on ${level} is over. ${outcomeText(match)}`;
  return `it's your turn against ${rival} on ${level}.`;
}

function restingScreen(match: Match, now: number): Screen {
  if (match.stage !== "begun") return invitationScreen(match);
  const { battle } = match;
  const unit = activeUnit(battle);
  if (!unit) return resultScreen(match);
  if (isComputersTurn(match)) return computerScreen(match);
  const screen = chooseScreen({ match, battle, unit });
  return match.enemyId === null ? screen : withClaim(screen, match, otherSide(unit.kind), now);
}

function withClaim({ prompt, rows, marks }: Screen, match: Match, waiting: Side, now: number): Screen {
  const from = claimableAt(match.actedAt);
  const name = playerName(match, waiting);
  if (now < from)
    return {
      prompt: `${prompt}\n-# With no move, ${name} can Refresh and claim the win ${timestamp(from)}.`,
      rows,
      marks,
    };
  const claim = { id: CLAIM.id(match.id, match.revision), label: "Claim the win", style: "success" } as const;
  return {
    prompt: `${prompt}\nNo move has come, so ${name} can claim the win.`,
    rows: [...rows, [claim]],
    marks,
  };
}
