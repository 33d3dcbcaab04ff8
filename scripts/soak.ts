// Kills the bot at seeded points of remixes and posts, and checks that nothing is lost: npm run soak [KILLS] [SEED]
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import PQueue from "p-queue";
import { newTally, soak } from "../test/faults/soak.ts";
import { REAL } from "../test/support/discord/network.ts";

/** Each check replays a season's whole record, so many short seasons cost less than a long one. */
const KILLS_A_BOT = 50;
/** A bot waits for its slow network for much of its life. */
const BOTS_A_CORE = 2;

const [kills = 1000, seed = 1] = process.argv.slice(2).map(Number);
if (![kills, seed].every((number) => Number.isSafeInteger(number) && number > 0)) {
  console.error("Give the number of kills and a seed, as whole numbers: npm run soak 1000 1");
  process.exit(1);
}

const root = mkdtempSync(join(tmpdir(), "gridremix-soak-"));
console.log(`${kills} kills, seed ${seed}. A failure leaves the data in ${root}.`);
const tally = newTally();
let killed = 0;
const onKill = (): void => {
  if (++killed % 20 === 0) console.log(`${killed} kills after ${Math.round(process.uptime())} s`);
};
const bots = new PQueue({ concurrency: BOTS_A_CORE * availableParallelism() });
for (let bot = 0; bot * KILLS_A_BOT < kills; bot++) {
  const folder = join(root, `bot-${bot + 1}`);
  const share = Math.min(KILLS_A_BOT, kills - bot * KILLS_A_BOT);
  mkdirSync(folder);
  bots
    .add(() => soak({ kills: share, seed: seed * 1000 + bot, folder, conditions: REAL, tally, onKill }))
    .catch((error: unknown) => {
      console.error(`The bot in ${folder} failed:`, error);
      process.exitCode = 1;
      bots.clear();
    });
}
await bots.onIdle();
if (process.exitCode) process.exit();
rmSync(root, { recursive: true });

console.table(tally.kills);
console.log(`${tally.remixes} remixes, each stored, archived and posted once, in order.`);
console.log(
  `Cut off before their answer: ${tally.unansweredKept} counted whole, ${tally.unansweredAbsent} not at all.`,
);
console.log(`${tally.boardsDeleted} pinned boards were deleted, and each server ended with one.`);
console.log(
  `The clock stepped ${tally.clockSteps} times, and ${tally.falseEnds} false ends were undone with no day lost.`,
);
console.log(`${tally.forgotten} players were forgotten, and no trace of them is in the database.`);
