// Kills the bot at seeded points of remixes and posts, and checks that nothing is lost: npm run soak [KILLS] [SEED]
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { soak } from "../test/faults/soak.ts";

const [kills = 200, seed = 1] = process.argv.slice(2).map(Number);
if (![kills, seed].every((number) => Number.isSafeInteger(number) && number > 0)) {
  console.error("Give the number of kills and a seed, as whole numbers: npm run soak 200 1");
  process.exit(1);
}

const folder = mkdtempSync(join(tmpdir(), "gridremix-soak-"));
console.log(`${kills} kills, seed ${seed}. A failure leaves the data in ${folder}.`);
const onKill = (kill: number): void => {
  if (kill % 10 === 0) console.log(`${kill} kills after ${Math.round(process.uptime())} s`);
};
const tally = await soak({ kills, seed, folder, onKill });
rmSync(folder, { recursive: true });

console.table(tally.kills);
console.log(`${tally.remixes} remixes, each stored, archived and posted once, in order.`);
console.log(
  `Cut off before their answer: ${tally.unansweredKept} counted whole, ${tally.unansweredAbsent} not at all.`,
);
console.log(`${tally.boardsDeleted} pinned boards were deleted, and each server ended with one.`);
