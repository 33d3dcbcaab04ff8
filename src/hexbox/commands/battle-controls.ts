import { type ControlHandler, handle } from "../../commands/plumbing/control.ts";
import { fromNow, say } from "../../language/text.ts";
import { UserError } from "../../language/user-error.ts";
import {
  acceptChallenge,
  awaitedSide,
  claimableAt,
  giveUp,
  letComputerPlay,
  otherSide,
  takeBack,
} from "../match.ts";
import { saveMatch } from "../store/battles.ts";
import { currentMatch, openMatch, ownMatch } from "./access.ts";
import { battleMessage, playerName, resignScreen } from "./battle-message.ts";
import * as controls from "./controls.ts";
import { describeMessage, guideMessage, logMessage } from "./guide.ts";
import { changeMatch, showMatch } from "./show-match.ts";

const beginning: ControlHandler[] = [
  handle(controls.ACCEPT, (context, [id, revision]) =>
    changeMatch(context, (tx) => {
      const { match, side } = currentMatch(context, id, revision, ["invited"]);
      if (side === match.starter)
        throw new UserError(
          say("hexbox-battle.refused.ownChallenge", { player: playerName(match, otherSide(side)) }),
        );
      return acceptChallenge(tx, match);
    }),
  ),
  handle(controls.DECLINE, (context, [id, revision]) =>
    changeMatch(context, (tx) => {
      const { match } = currentMatch(context, id, revision, ["invited"]);
      return saveMatch(tx.db, { ...match, stage: "declined" });
    }),
  ),
];

const againstTheComputer: ControlHandler[] = [
  handle(controls.GO_ON, (context, [id, revision]) =>
    changeMatch(context, (tx) => letComputerPlay(tx, currentMatch(context, id, revision).match)),
  ),
  handle(controls.TAKE_BACK, (context, [id, revision]) =>
    changeMatch(context, (tx) => takeBack(tx, currentMatch(context, id, revision, ["begun", "over"]).match)),
  ),
];

const ending: ControlHandler[] = [
  handle(controls.ASK_RESIGN, (context, [id, revision]) => {
    const { match, side } = currentMatch(context, id, revision);
    return battleMessage(context, match, resignScreen(match, side));
  }),
  handle(controls.RESIGN, (context, [id, revision, asked]) =>
    changeMatch(context, (tx) => {
      const { match, side } = currentMatch(context, id, revision);
      if (side !== asked)
        throw new UserError(say("hexbox-battle.refused.notAsked", { player: playerName(match, asked) }));
      return giveUp(tx, match, side);
    }),
  ),
  handle(controls.CLAIM, (context, [id, revision]) =>
    changeMatch(context, (tx) => {
      const { match, side } = currentMatch(context, id, revision);
      if (match.enemyId === null || awaitedSide(match) === side)
        throw new UserError(say("hexbox-battle.refused.claimOwnTurn"));
      const from = claimableAt(match.actedAt);
      if (tx.now() < from)
        throw new UserError(say("hexbox-battle.refused.claimEarly", { when: fromNow(from) }));
      return giveUp(tx, match, otherSide(side), true);
    }),
  ),
];

const looking: ControlHandler[] = [
  handle(controls.REFRESH, (context, [id]) => showMatch(context, ownMatch(context, id).match)),
  handle(
    controls.GUIDE,
    (context, [id]) => guideMessage(openMatch(context, id).battle.level, context.request.locale),
    {
      opensPanel: true,
    },
  ),
  handle(
    controls.DESCRIBE,
    (context, [id]) => describeMessage(openMatch(context, id), 0, context.request.locale),
    { opensPanel: true },
  ),
  handle(controls.DESCRIBE_PAGE, (context, [id, page]) =>
    describeMessage(openMatch(context, id), page, context.request.locale),
  ),
  handle(
    controls.LOG,
    (context, [id]) => logMessage(context.app.db, openMatch(context, id), context.request.locale),
    {
      opensPanel: true,
    },
  ),
];

export const battleControls: ControlHandler[] = [...beginning, ...againstTheComputer, ...ending, ...looking];
