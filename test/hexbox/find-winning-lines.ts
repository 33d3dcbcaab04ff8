// Writes the lines that levels.test.ts replays. Run it after changing a level or the computer player:
//   npx tsx test/hexbox/find-winning-lines.ts
import { writeFileSync } from "node:fs";
import { soloLevels } from "../../src/hexbox/built-in-levels.ts";
import { chooseAction } from "../../src/hexbox/computer/choose.ts";
import { writeAction } from "../../src/hexbox/rules/action.ts";
import { isUnit } from "../../src/hexbox/rules/battle.ts";
import { startBattle } from "../../src/hexbox/rules/play.ts";
import { answered, offered } from "./support.ts";

const TRIES = 60;

/** The computer plays the units too, with one of their first few choices made another way on each try. */
function tryLine(level, attempt) {
  let battle = answered(startBattle(level).battle);
  const line = [];
  while (!battle.result) {
    const others = offered(battle);
    const isVaried = attempt > 0 && line.length === attempt % 8;
    const action = isVaried ? others[(attempt * 7) % others.length] : chooseAction(battle).action;
    line.push(writeAction(action));
    battle = answered(battle, action);
  }
  return { line, won: battle.result === "won", survivors: battle.bodies.filter(isUnit).length };
}

const lines = soloLevels().map(({ key, level }) => {
  const wins = Array.from({ length: TRIES }, (_, attempt) => tryLine(level, attempt)).filter(
    ({ won }) => won,
  );
  const [best] = wins.sort((a, b) => b.survivors - a.survivors || a.line.length - b.line.length);
  if (!best) throw new Error(`No winning line was found for ${key}.`);
  console.log(`${key}: ${wins.length} of ${TRIES} tries won; kept ${best.line.length} actions`);
  return [key, best.line.join("; ")];
});
const file = new URL("../fixtures/hexbox-winning-lines.json", import.meta.url);
writeFileSync(file, `${JSON.stringify(Object.fromEntries(lines), null, 2)}\n`);
