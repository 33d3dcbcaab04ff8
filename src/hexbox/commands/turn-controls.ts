import type { Context } from "../../commands/plumbing/command.ts";
import { type ControlHandler, handle } from "../../commands/plumbing/control.ts";
import { pageAsked } from "../../commands/plumbing/pages.ts";
import type { Message } from "../../language/message.ts";
import { say } from "../../language/text.ts";
import { UserError } from "../../language/user-error.ts";
import { playActions } from "../match.ts";
import type { BattleAction } from "../rules/action.ts";
import { type HexTile, readHexTile } from "../rules/hex.ts";
import { ownTurn } from "./access.ts";
import { type BattleScreen, battleMessage } from "./battle-message.ts";
import * as controls from "./controls.ts";
import { changeMatch } from "./show-match.ts";
import { actionsUpTo, type Turn } from "./turn.ts";
import { aimScreen, chooseScreen, stepScreen } from "./turn-screens.ts";

/** What a control says of the turn that it was made for. */
type TurnId = [id: number, revision: number, planned?: string];

/** Shows a step of the presser's turn; nothing is saved. */
function show(context: Context, which: TurnId, screen: (turn: Turn) => BattleScreen): Promise<Message> {
  const turn = ownTurn(context, ...which);
  return battleMessage(context, turn.match, screen(turn));
}

function play(
  context: Context,
  which: TurnId,
  actions: (turn: Turn) => BattleAction[],
  thenEnd = false,
): Promise<Message> {
  return changeMatch(context, (tx) => {
    const turn = ownTurn(context, ...which);
    return playActions(tx, turn.match, actions(turn), thenEnd);
  });
}

function pickedTile(picked: string | undefined): HexTile {
  const tile = readHexTile(picked ?? "");
  if (tile === undefined) throw new UserError(say("plumbing.unknownControl"));
  return tile;
}

export const turnControls: ControlHandler[] = [
  handle(controls.PICK_MOVE, (context, [id, revision, planned], picked) =>
    show(context, [id, revision, planned], (turn) => {
      const moves = pageAsked(picked);
      return moves === undefined
        ? stepScreen(turn, { how: "direct", tile: pickedTile(picked) })
        : chooseScreen(turn, { moves });
    }),
  ),
  handle(controls.PICK_ROUTE, (context, [id, revision, tile, how, planned]) =>
    show(context, [id, revision, planned], (turn) => stepScreen(turn, { how, tile })),
  ),
  handle(controls.PICK_ABILITY, (context, [id, revision, planned], picked) =>
    show(context, [id, revision, planned], (turn) => {
      const casts = pageAsked(picked);
      if (casts !== undefined) return chooseScreen(turn, { casts });
      const [, index, aim] = /^ability (\d+)(?: (\w+))?$/.exec(picked ?? "") ?? [];
      const how = Number(index);
      return aim ? stepScreen(turn, { how, tile: pickedTile(aim) }) : aimScreen(turn, how);
    }),
  ),
  handle(controls.PICK_AIM, (context, [id, revision, how, planned], picked) =>
    show(context, [id, revision, planned], (turn) => {
      const page = pageAsked(picked);
      return page === undefined
        ? stepScreen(turn, { how, tile: pickedTile(picked) })
        : aimScreen(turn, how, page);
    }),
  ),
  handle(controls.BACK, (context, [id, revision, planned]) =>
    show(context, [id, revision, planned], chooseScreen),
  ),
  handle(controls.THREATS, (context, which) => show(context, which, (turn) => chooseScreen(turn, {}, true))),

  handle(controls.MOVE, (context, [id, revision, tile, how, then, planned]) =>
    play(context, [id, revision, planned], (turn) => actionsUpTo(turn, { how, tile }), then === "end"),
  ),
  handle(controls.CAST, (context, [id, revision, how, tile, then, planned]) =>
    play(context, [id, revision, planned], (turn) => actionsUpTo(turn, { how, tile }), then === "end"),
  ),
  handle(controls.END_TURN, (context, which) => play(context, which, () => [{ type: "end" }])),
];
