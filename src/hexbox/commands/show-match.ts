import type { Context } from "../../commands/plumbing/command.ts";
import { change } from "../../commands/plumbing/context.ts";
import { MINUTE } from "../../game/vocabulary.ts";
import type { Message } from "../../language/message.ts";
import { fromNow, say, sentences, type Text, userMention } from "../../language/text.ts";
import type { Locale } from "../../language/wording.ts";
import type { Transaction } from "../../runtime/transaction.ts";
import { awaitedSide, claimableAt, isComputersTurn, otherSide, playerId } from "../match.ts";
import { activeUnit, type Side } from "../rules/battle.ts";
import type { Match } from "../store/battles.ts";
import { levelName } from "../text/names.ts";
import {
  type BattleScreen,
  battleMessage,
  computerScreen,
  invitationScreen,
  outcomeText,
  playerName,
  refreshButton,
  resultScreen,
} from "./battle-message.ts";
import { CLAIM } from "./controls.ts";
import { chooseScreen } from "./turn-screens.ts";

/** Someone who acted this recently is taken to be watching. */
const A_MOMENT = 2 * MINUTE;

/** The battle's message as it rests between choices. */
export function showMatch(context: Context, match: Match): Promise<Message> {
  return battleMessage(context, match, restingScreen(match, context.app.now(), context.request.locale));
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
  const rows = match.stage === "declined" ? [] : [[refreshButton(match, say("hexbox-battle.button.open"))]];
  return { text: newsFor(match, side, userMention(userId)), rows, pings: [userId] };
}

function newsFor(match: Match, side: Side, who: Text): Text {
  const facts = { who, level: levelName(match.battle.level), rival: playerName(match, otherSide(side)) };
  if (match.stage !== "begun") return say(`hexbox-battle.ping.${match.stage}`, facts);
  if (match.battle.result) return sentences(say("hexbox-battle.ping.over", facts), outcomeText(match));
  return say("hexbox-battle.ping.turn", facts);
}

function restingScreen(match: Match, now: number, locale: Locale): BattleScreen {
  if (match.stage !== "begun") return invitationScreen(match);
  const { battle } = match;
  const unit = activeUnit(battle);
  if (!unit) return resultScreen(match);
  if (isComputersTurn(match)) return computerScreen(match);
  const screen = chooseScreen({ match, battle, unit, locale });
  return match.enemyId === null ? screen : withClaim(screen, match, otherSide(unit.kind), now);
}

function withClaim(
  { prompt, rows, marks }: BattleScreen,
  match: Match,
  waiting: Side,
  now: number,
): BattleScreen {
  const from = claimableAt(match.actedAt);
  const player = playerName(match, waiting);
  if (now < from)
    return {
      prompt: [prompt, say("hexbox-battle.claim.later", { player, when: fromNow(from) })],
      rows,
      marks,
    };
  const claim = {
    id: CLAIM.id(match.id, match.revision),
    label: say("hexbox-battle.button.claim"),
    style: "success",
  } as const;
  return {
    prompt: [prompt, say("hexbox-battle.claim.now", { player })],
    rows: [...rows, [claim]],
    marks,
  };
}
