// Prints the tables of docs/balance.md: npm run balance [COUNT] [REPORT...]
import { quickSeats, quickSkill } from "./balance/quick-games.ts";
import { firstButton, hoarders, powerups, walls } from "./balance/season-reports.ts";

/** With how many seasons or games each is played, unless a count is given. */
const REPORTS: Record<string, [report: (count: number) => string, count: number]> = {
  hoarders: [hoarders, 40],
  walls: [walls, 30],
  "first-button": [firstButton, 12],
  powerups: [powerups, 15],
  seats: [quickSeats, 600],
  skill: [quickSkill, 200],
};

const words = process.argv.slice(2);
const count = /^[1-9]\d*$/.test(words[0] ?? "") ? Number(words.shift()) : undefined;
if (!words.every((word) => Object.hasOwn(REPORTS, word))) {
  console.error(
    `Give a number of seasons or games, such as 10, or reports, or both. The reports are ${Object.keys(REPORTS).join(", ")}.`,
  );
  process.exit(1);
}

for (const [name, [report, usual]] of Object.entries(REPORTS)) {
  if (words.length > 0 && !words.includes(name)) continue;
  console.log(`\nnpm run balance ${count ?? usual} ${name}\n\n${report(count ?? usual)}`);
}
