import type { Message } from "../../text/message.ts";
import { isComputersTurn } from "../match.ts";
import { activeUnit } from "../rules/battle.ts";
import type { Match } from "../store/battles.ts";
import {
  battleMessage,
  computerScreen,
  invitationScreen,
  resultScreen,
  type Screen,
} from "./battle-message.ts";
import { chooseScreen } from "./turn-screens.ts";

/** The battle's message as it rests between choices. */
export function showMatch(match: Match): Promise<Message> {
  return battleMessage(match, restingScreen(match));
}

function restingScreen(match: Match): Screen {
  if (match.stage !== "begun") return invitationScreen(match);
  const unit = activeUnit(match.battle);
  if (!unit) return resultScreen(match);
  return isComputersTurn(match) ? computerScreen(match) : chooseScreen({ match, unit });
}
