import { suggestBlock } from "../computer/ranking.ts";
import { sealedBlocks } from "../game/board.ts";
import { checkJoiner } from "../game/decide.ts";
import type { Storage } from "../runtime/transaction.ts";
import { append } from "./append.ts";
import { checkNotOver } from "./find.ts";
import { hasUsedStart } from "./forget/marks.ts";
import type { Failure } from "./refusal.ts";
import type { Person, SeasonView, Tx } from "./view.ts";
import { closure } from "./view.ts";

export function checkMayJoin(
  view: SeasonView,
  id: string,
  roleIds: readonly string[] = [],
): Failure | undefined {
  if (closure(view) === "paused") return { refusal: { code: "paused", attempt: "join" } };
  const refusal = checkJoiner(view.state, id);
  const { joinRoleId: roleId } = view.season;
  const barred: Failure | undefined =
    roleId !== null && !roleIds.includes(roleId) ? { refusal: { code: "role-needed", roleId } } : undefined;
  return checkNotOver(view) ?? (refusal && { refusal }) ?? barred;
}

/** Being forgotten gives nobody a second start. */
export function checkFirstStart({ db }: Storage, { season }: SeasonView, id: string): Failure | undefined {
  return hasUsedStart(db, season.id, id) ? { refusal: { code: "start-used" } } : undefined;
}

/** The suggested block first, then the others by number. */
export function blocksOnOffer({ state }: SeasonView): number[] {
  const suggested = suggestBlock(state);
  return suggested === undefined
    ? []
    : [suggested, ...sealedBlocks(state.board).filter((block) => block !== suggested)];
}

export function joinSeason(
  tx: Tx,
  view: SeasonView,
  { id, name }: Person,
  block: number,
  roleIds?: readonly string[],
): SeasonView | Failure {
  return (
    checkMayJoin(view, id, roleIds) ??
    checkFirstStart(tx, view, id) ??
    append(tx, view, { type: "join", player: id, block }, { playerName: name })
  );
}

export function leaveSeason(tx: Tx, view: SeasonView, { id, name }: Person): SeasonView | Failure {
  return checkNotOver(view) ?? append(tx, view, { type: "forfeit", player: id }, { playerName: name });
}
