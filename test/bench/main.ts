import { availableParallelism, cpus, loadavg } from "node:os";
import { benchBigBoard } from "./big-board.ts";
import { type Figure, faster, under } from "./figures.ts";
import { benchIdle, benchRush } from "./idle.ts";
import { benchImport } from "./import.ts";
import { benchLoad } from "./load.ts";
import { benchLongSeason } from "./long-season.ts";
import { benchBoardPicture, benchTimelapse } from "./pictures.ts";

const ROWS: Record<string, { title: string; run(): Promise<Figure[]> }> = {
  board: {
    title: "A remix's board, against redrawing it whole",
    async run() {
      const { ms, baselineMs, largestBytes, players } = await benchBoardPicture();
      return [
        faster(`PNG with ${players} players`, ms, baselineMs, 5),
        under("Largest file", largestBytes, 260_000, (bytes) => `${Math.round(bytes / 1000)} KB`),
      ];
    },
  },
  timelapse: {
    title: "A timelapse, against canvas's GifEncoder",
    async run() {
      const { ms, baselineMs, frames } = await benchTimelapse();
      return [faster(`${frames} frames`, ms, baselineMs, 15)];
    },
  },
  long: { title: "50,000 remixes, against 5,000", run: benchLongSeason },
  load: { title: "100 servers of 24 players, 20 remixes a second, and a timelapse", run: benchLoad },
  idle: { title: "2,500 idle servers with seasons, against 25 with seasons among 2,500", run: benchIdle },
  rush: { title: "2,500 seasons due at once", run: benchRush },
  big: { title: "The 240-block board", run: benchBigBoard },
  import: { title: "Importing 50,000 remixes beside another server", run: benchImport },
};

function printLine(...cells: string[]) {
  const widths = [46, 44, 10, 10];
  console.log(`  ${cells.map((cell, index) => cell.padEnd(widths[index] ?? 0)).join("")}`.trimEnd());
}

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(ROWS);
const unknown = wanted.find((name) => !Object.hasOwn(ROWS, name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose among: ${Object.keys(ROWS).join(", ")}.`);
  process.exit(2);
}

console.log(
  `${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.versions.node}, load average ${loadavg()[0].toFixed(1)}\n`,
);
printLine("", "Measured", "Baseline", "Target");
let missed = 0;
for (const name of wanted) {
  console.log(`${name}: ${ROWS[name].title}`);
  for (const { what, value, baseline = "", target = "", met } of await ROWS[name].run()) {
    printLine(what, value, baseline, target, met === undefined ? "" : met ? "met" : "MISSED");
    if (met === false) missed++;
  }
}
console.log(missed === 0 ? "\nEvery target is met." : `\nTargets missed: ${missed}.`);
process.exitCode = missed === 0 ? 0 : 1;
