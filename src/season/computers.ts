import type { ComputerLevel } from "../computer/levels/index.ts";
import { chooseAtLevel } from "../computer/levels/index.ts";
import type { Clock } from "../computer/levels/timing.ts";
import { seededRandom } from "../computer/random.ts";
import { phaseOf } from "../game/phase.ts";
import { updateMember } from "../store/members.ts";
import { signUpsOf } from "../store/sign-ups.ts";
import { append } from "./append.ts";
import { withTrueCalm } from "./calm.ts";
import { reschedule } from "./changes.ts";
import { dealBlock } from "./gathering/blocks.ts";
import { signUp } from "./gathering/sign-ups.ts";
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
  const taken = new Set([
    ...start.state.players.map(({ id }) => id),
    ...signUpsOf(tx.db, start.season.id).map(({ userId }) => userId),
  ]);
  const added: Person[] = [];
  let view = start;
  for (let number = 1; added.length < wanted; number++) {
    const computer = { id: `cpu-${number}`, name: computerName(number) };
    if (taken.has(computer.id)) continue;
    const after = seatComputer(tx, view, computer, level);
    if ("refusal" in after && added.length === 0) return after;
    if ("refusal" in after) break;
    view = after;
    added.push(computer);
    if (view.state.over) break;
  }
  // Before the kick-off, the sign-up post shows them.
  if (phaseOf(view.season) !== "gathering")
    postDeed(tx, view.season, moderator, {
      code: "moderation.seated",
      players: added.map(({ id }) => id),
      level,
    });
  return added.map(({ name }) => name);
}

/** Before the kick-off it is signed up. */
export function seatComputer(
  tx: Tx,
  view: SeasonView,
  computer: Person,
  level: ComputerLevel,
): SeasonView | Failure {
  if (phaseOf(view.season) === "gathering") return signUp(tx, view, computer, level);
  const { id: player, name: playerName } = computer;
  const seat = dealBlock(tx, view, player);
  if ("refusal" in seat) return seat;
  const after = append(tx, seat.view, { type: "join", player, block: seat.block }, { playerName });
  if (!("refusal" in after)) updateMember(tx.db, view.season.id, player, { level });
  return after;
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
  const choice = chooseAtLevel(
    level,
    withTrueCalm(season, state),
    player,
    clock,
    seededRandom(season.id * 1_000_003 + seq),
  );
  if (!("moves" in choice)) throw new Error("a computer player was asked before its time");
  const after = append(tx, view, { type: "remix", player, moves: choice.moves }, {});
  if ("refusal" in after) throw new Error(`a computer player's remix was refused: ${after.refusal.code}`);
}

/** Lets each computer player remix once more, though no person has. */
export function urgeComputers(tx: Tx, view: SeasonView): void {
  grantComputers(tx, view, true);
  reschedule(tx, view.season.id);
}
