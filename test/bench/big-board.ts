import { aimControl } from "../../src/commands/play/controls.ts";
import { cellName } from "../../src/game/cell.ts";
import { MAX_BLOCKS } from "../../src/game/vocabulary.ts";
import { type Figure, median, timed, under } from "./figures.ts";
import { newFolder, openQuietly, pack, person, store } from "./local.ts";
import { playerId } from "./seasons.ts";

const ROUNDS = 7;
const BOARD = { width: 158, height: 94 };
/** The event loop is held for about this long, and every other server's acknowledgement waits. */
const LIMIT_MS = 1000;

/** The largest board, full, where the first player holds a comb: a third of the tiles, nearly all on a border. */
function record() {
  const giant = playerId(0);
  const teeth = Array.from({ length: 20 }, (_, tooth) => {
    const [from, to] = [
      cellName({ x: 8 * tooth, y: 0 }),
      cellName({ x: 8 * tooth + 2, y: BOARD.height - 1 }),
    ];
    return `! tile ${from}..${to} ${giant}`;
  });
  return [
    ...["columns 20", "rows 12", "unlock.bolt 0"].map((rule) => `! rule ${rule}`),
    ...Array.from({ length: MAX_BLOCKS }, (_, seat) => `${playerId(seat)}: join ${seat + 1}`),
    ...teeth,
    `! tile A1..${cellName({ x: BOARD.width - 1, y: 0 })} ${giant}`,
    "! put A1 charge",
    "! put B1 bolt",
    `! points ${giant} 100`,
  ].join("\n");
}

export async function benchBigBoard(): Promise<Figure[]> {
  const app = openQuietly(newFolder());
  const season = await store(app, pack(record()), "1");
  const giant = person(app, "1", playerId(0));
  const aim = (path: string) => giant.press(aimControl.id(season.id, playerId(0), 0, path, 0));
  const cases = {
    "/play, for a player with one block": () => person(app, "1", playerId(100)).run("play"),
    "/play, for one with 5,700 tiles": () => giant.run("play"),
    "Their menu of powerups": () => aim("use"),
    "Their menu of charges": () => aim("use.charge"),
    "Their menu of bolts": () => aim("use.bolt"),
    "Their autocomplete of an attack": () => giant.suggest("attack", "tile"),
    "Their autocomplete of a purchase": () => giant.suggest("buy", "powerup"),
    "Their autocomplete of a charge": () => giant.suggest("use", "target", { powerup: "charge" }),
    "Their autocomplete of a bolt": () => giant.suggest("use", "target", { powerup: "bolt" }),
  };
  const figures = [];
  for (const [what, work] of Object.entries(cases)) {
    const samples = [];
    for (let round = 0; round < ROUNDS; round++) samples.push((await timed(work)).ms);
    figures.push(under(what, median(samples), LIMIT_MS));
  }
  await app.close();
  return figures;
}
