// How even the levels for duels are, with the computer on both sides: npx tsx scripts/hexbox-duels.ts [GAMES]
import { hash } from "node:crypto";
import { builtInLevels } from "../src/hexbox/built-in-levels.ts";
import { takeTurns } from "../src/hexbox/computer/take-turns.ts";
import { activeUnit, type Battle } from "../src/hexbox/rules/battle.ts";
import type { Level } from "../src/hexbox/rules/level.ts";
import { reach } from "../src/hexbox/rules/paths.ts";
import { resolveAction, startBattle } from "../src/hexbox/rules/play.ts";

const GAMES = Number(process.argv[2] ?? 200);
const ROUNDS = 30;

/** The computer has no chance in it, so in round 1 every unit makes a move that the game's number picks, and no cast. */
function opening(level: Level, game: number): Battle {
  let { battle } = startBattle(level);
  for (let unit = activeUnit(battle); unit && battle.round === 1; unit = activeUnit(battle)) {
    const tiles = battle.activation?.moved ? [] : [...reach(battle, unit).keys()];
    const tile = tiles[hash("sha1", `${game} ${unit.serial}`, "buffer").readUInt32BE() % tiles.length];
    const outcome = resolveAction(
      battle,
      tile === undefined ? { type: "end" } : { type: "move", tiles: [tile] },
    );
    if (!outcome.ok) throw new Error(`A move in reach was refused in game ${game}.`);
    battle = outcome.battle;
  }
  return battle;
}

for (const { key, level } of builtInLevels().filter(({ isForDuels }) => isForDuels)) {
  const tally = { won: 0, lost: 0, draw: 0 };
  for (let game = 0; game < GAMES; game++) {
    let battle = opening(level, game);
    for (let unit = activeUnit(battle); unit && battle.round <= ROUNDS; unit = activeUnit(battle))
      battle = takeTurns(battle, unit.kind).battle;
    tally[battle.result ?? "draw"]++;
  }
  console.log(
    `${key}: the units win ${tally.won}, the enemies ${tally.lost}, and ${tally.draw} are undecided`,
  );
}
