import { suggestBlock } from "../computer/blocks.ts";
import { chooseMoves } from "../computer/player.ts";
import { seededRandom } from "../computer/random.ts";
import { findPlayer } from "../game/state.ts";
import type { App } from "./app.ts";
import { append } from "./append.ts";
import type { SeasonView } from "./view.ts";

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

/** Seats as many as there is room for, up to `wanted`, and gives their names. Call it in a transaction. */
export function seatComputers(app: App, start: SeasonView, wanted: number): string[] {
  const seated: string[] = [];
  let view = start;
  for (let number = 1; seated.length < wanted; number++) {
    const player = `cpu-${number}`;
    if (findPlayer(view.state, player)) continue;
    const block = suggestBlock(view.state);
    if (block === undefined) break;
    const lap = Math.ceil(number / NAMES.length);
    const playerName = `${NAMES[(number - 1) % NAMES.length]}${lap > 1 ? ` ${lap}` : ""} 🤖`;
    const after = append(app, view, { type: "join", player, block }, { playerName });
    if ("refusal" in after) break;
    view = after;
    seated.push(playerName);
  }
  return seated;
}

/** The player must be free to remix. Call it in a transaction. */
export function playComputer(app: App, view: SeasonView, player: string): void {
  const moves = chooseMoves(
    view.state,
    player,
    view.now,
    seededRandom(view.season.id * 1_000_003 + view.seq),
  );
  const after = append(app, view, { type: "remix", player, moves }, {});
  if ("refusal" in after) throw new Error(`a computer player's remix was refused: ${after.refusal.code}`);
}
