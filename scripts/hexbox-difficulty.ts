// How well the computer plays at each difficulty: npx tsx scripts/hexbox-difficulty.ts [GAMES_A_LEVEL]
import { soloLevels } from "../src/hexbox/built-in-levels.ts";
import { DIFFICULTIES, type Difficulty, takeTurns } from "../src/hexbox/computer/take-turns.ts";
import { activeUnit, type Battle, type Side } from "../src/hexbox/rules/battle.ts";
import type { Level } from "../src/hexbox/rules/level.ts";
import { reach } from "../src/hexbox/rules/paths.ts";
import { resolveAction, startBattle } from "../src/hexbox/rules/play.ts";

const GAMES = Number(process.argv[2] ?? 8);
const ROUNDS = 30;

/** The computer has no chance in it, so games differ by where the first unit goes. */
function opening(level: Level, game: number): Battle {
  const { battle } = startBattle(level);
  const unit = activeUnit(battle);
  const tiles = unit ? [...reach(battle, unit).keys()] : [];
  const tile = tiles[Math.floor((game * tiles.length) / GAMES)];
  const outcome = tile === undefined ? undefined : resolveAction(battle, { type: "move", tiles: [tile] });
  return outcome?.ok ? outcome.battle : battle;
}

/** Whether `side` beats the normal computer. The CPU time of each of its answers is added to `times`. */
function wins(start: Battle, side: Side, difficulty: Difficulty, times: number[]): boolean {
  let battle = start;
  for (let unit = activeUnit(battle); unit && battle.round <= ROUNDS; unit = activeUnit(battle)) {
    const before = process.cpuUsage();
    battle = takeTurns(battle, unit.kind, unit.kind === side ? difficulty : "normal").battle;
    if (unit.kind === side) times.push(process.cpuUsage(before).user / 1000);
  }
  return battle.result === (side === "ally" ? "won" : "lost");
}

for (const difficulty of DIFFICULTIES) {
  const times: number[] = [];
  for (const side of ["enemy", "ally"] as const) {
    const results = soloLevels()
      .slice(1)
      .map(({ key, level }) => {
        const games = Array.from({ length: GAMES }, (_, game) => opening(level, game));
        return `${key} ${games.filter((start) => wins(start, side, difficulty, times)).length}`;
      });
    console.log(`${difficulty}, as ${side}, wins of ${GAMES}: ${results.join(", ")}`);
  }
  const mean = times.reduce((sum, time) => sum + time, 0) / times.length;
  console.log(`${difficulty}: ${mean.toFixed(0)} ms an answer, ${Math.max(...times).toFixed(0)} at most`);
}
