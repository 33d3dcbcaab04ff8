import { suggestBlock } from "../computer/ranking.ts";
import { sealedBlocks } from "../game/board.ts";
import { checkJoiner } from "../game/decide.ts";
import type { Action } from "../game/entry.ts";
import type { Storage } from "../runtime/transaction.ts";
import { append } from "./append.ts";
import { checkNotOver } from "./find.ts";
import { hasUsedStart } from "./forget/marks.ts";
import { dealBlock, dealsByLot } from "./gathering/blocks.ts";
import { signUp } from "./gathering/sign-ups.ts";
import type { Failure } from "./refusal.ts";
import type { Person, SeasonView, Tx } from "./view.ts";
import { closure } from "./view.ts";

export function checkMayJoin(
  view: SeasonView,
  id: string,
  roleIds: readonly string[] = [],
): Failure | undefined {
  if (view.season.kind !== "season") return { refusal: { code: "table-set" } };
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

/** The suggested block first, then the others by number. Where they go by lot, there is none to choose. */
export function blocksOnOffer({ season, state }: SeasonView): number[] {
  if (season.gathering || dealsByLot(season)) return [];
  const suggested = suggestBlock(state);
  return suggested === undefined
    ? []
    : [suggested, ...sealedBlocks(state.board).filter((block) => block !== suggested)];
}

/** Before the kick-off it signs them up. Where blocks go by lot, the one that they want is ignored. */
export function joinSeason(
  tx: Tx,
  view: SeasonView,
  person: Person,
  wanted: number | undefined,
  roleIds?: readonly string[],
): SeasonView | Failure {
  const { id, name } = person;
  const barred = checkMayJoin(view, id, roleIds) ?? checkFirstStart(tx, view, id);
  if (barred) return barred;
  if (closure(view) === "gathering") return signUp(tx, view, person);
  const seat =
    wanted === undefined || dealsByLot(view.season) ? dealBlock(tx, view, id) : { view, block: wanted };
  if ("refusal" in seat) return seat;
  return append(tx, seat.view, { type: "join", player: id, block: seat.block }, { playerName: name });
}

/** What sign-ups and dealt blocks forbid of an entry that a moderator writes. */
export function checkEntered(view: SeasonView, entry: Action): Failure | undefined {
  if (closure(view) === "gathering" && entry.type !== "rule")
    return { refusal: { code: "not-started", title: view.title } };
  const deal =
    entry.type === "join" && view.dealt.find(({ id, block }) => block === entry.block && id !== entry.player);
  return deal ? { refusal: { code: "block-kept", block: deal.block, name: deal.name } } : undefined;
}

export function leaveSeason(tx: Tx, view: SeasonView, { id, name }: Person): SeasonView | Failure {
  return checkNotOver(view) ?? append(tx, view, { type: "forfeit", player: id }, { playerName: name });
}
