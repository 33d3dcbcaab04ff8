import type { ComputerLevel } from "../computer/levels/index.ts";
import { chooseAtLevel } from "../computer/levels/index.ts";
import type { Clock } from "../computer/levels/timing.ts";
import { seededRandom } from "../computer/random.ts";
import { suggestBlock } from "../computer/ranking.ts";
import { phaseOf } from "../game/phase.ts";
import { findPlayer } from "../game/state.ts";
import { updateMember } from "../store/members.ts";
import { append } from "./append.ts";
import { reschedule } from "./changes.ts";
import { grantComputers } from "./players.ts";
import { postDeed } from "./posts.ts";
import type { Failure } from "./refusal.ts";
import type { Person, SeasonView, Tx } from "./view.ts";

const NAMES = [
  "Pixel",
  "Sprocket",
  "Widget",
  "Gizmo",
  "Dynamo",
  "Rivet",
  "Cog",
  "Tinker",
  "Servo",
  "Relay",
  "Fuse",
  "Ratchet",
];

/** Of `cpu-1`, `cpu-2` and so on. */
export function computerName(number: number): string {
  const lap = Math.ceil(number / NAMES.length);
  return `${NAMES[(number - 1) % NAMES.length]}${lap > 1 ? ` ${lap}` : ""} 🤖`;
}

/** Adds as many as there is room for, up to `wanted`, and gives their names. */
export function addComputers(
  tx: Tx,
  start: SeasonView,
  { count: wanted, level }: { count: number; level: ComputerLevel },
  moderator: Person,
): string[] | Failure {
  if (phaseOf(start.season) === "paused") return { refusal: { code: "paused", attempt: "computers" } };
  const added: string[] = [];
  let view = start;
  for (let number = 1; added.length < wanted; number++) {
    const player = `cpu-${number}`;
    if (findPlayer(view.state, player)) continue;
    const block = suggestBlock(view.state);
    if (block === undefined) break;
    const after = append(tx, view, { type: "join", player, block }, { playerName: computerName(number) });
    if ("refusal" in after) break;
    updateMember(tx.db, view.season.id, player, { level });
    view = after;
    added.push(player);
  }
  if (added.length === 0) return { refusal: { code: "no-block-left" } };
  postDeed(tx, view.season, moderator, { code: "moderation.seated", players: added, level });
  return added.map(view.names);
}

/** The player must be free to remix, and its planned time must have come. */
export function playComputer(
  tx: Tx,
  view: SeasonView,
  player: string,
  level: ComputerLevel,
  clock: Clock,
): void {
  const { season, state, seq } = view;
  const choice = chooseAtLevel(level, state, player, clock, seededRandom(season.id * 1_000_003 + seq));
  if (!("moves" in choice)) throw new Error("a computer player was asked before its time");
  const after = append(tx, view, { type: "remix", player, moves: choice.moves }, {});
  if ("refusal" in after) throw new Error(`a computer player's remix was refused: ${after.refusal.code}`);
}

/** Lets each computer player remix once more, though no person has. */
export function urgeComputers(tx: Tx, view: SeasonView): void {
  grantComputers(tx, view, true);
  reschedule(tx, view.season.id);
}
