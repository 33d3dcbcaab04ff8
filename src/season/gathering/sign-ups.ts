import type { ComputerLevel } from "../../computer/levels/index.ts";
import { phaseOf } from "../../game/phase.ts";
import { MAX_BLOCKS } from "../../game/vocabulary.ts";
import { deleteSignUp, insertSignUp, isSignedUp, signUpsOf } from "../../store/sign-ups.ts";
import { noteChange } from "../changes.ts";
import { cleanName } from "../players.ts";
import type { Failure } from "../refusal.ts";
import type { Person, SeasonView, Tx } from "../view.ts";
import { shareGrant } from "./grant.ts";

/** Signing up twice changes nothing. A computer player has a `level`. */
export function signUp(
  tx: Tx,
  view: SeasonView,
  { id, name }: Person,
  level?: ComputerLevel,
): SeasonView | Failure {
  const seasonId = view.season.id;
  const all = signUpsOf(tx.db, seasonId);
  if (all.some(({ userId }) => userId === id)) return view;
  if (all.length >= MAX_BLOCKS) return { refusal: { code: "sign-ups-full" } };
  insertSignUp(tx.db, { seasonId, userId: id, name: cleanName(name, id), level });
  shareGrant(tx, view);
  noteChange(tx, seasonId);
  return view;
}

/** Not after the kick-off, when joining again would draw a second lot. */
export function withdraw(tx: Tx, view: SeasonView, id: string): Failure | undefined {
  const { season, title } = view;
  if (phaseOf(season) !== "gathering") return { refusal: { code: "has-started", title } };
  if (!isSignedUp(tx.db, season.id, id)) return { refusal: { code: "not-signed-up" } };
  deleteSignUp(tx.db, season.id, id);
  shareGrant(tx, view);
  noteChange(tx, season.id);
  return undefined;
}
