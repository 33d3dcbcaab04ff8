import { availableParallelism, cpus, loadavg } from "node:os";
import { benchBigBoard } from "./big-board.ts";
import { benchBusy } from "./busy.ts";
import type { Figure } from "./figures.ts";
import { benchHolds } from "./holds.ts";
import { benchIdle, benchRush } from "./idle.ts";
import { benchImport } from "./import.ts";
import { benchLoad } from "./load.ts";
import { benchLongSeason } from "./long-season.ts";
import { benchBoards, benchCloseUps, benchTimelapse } from "./pictures.ts";
import { benchRemix } from "./remix.ts";
import { benchWebCrowd } from "./web-crowd.ts";
import { benchWebPage } from "./web-page.ts";

const USUAL = {
  // First, so that no other row has warmed its code.
  timelapse: { title: "A timelapse, against canvas's GifEncoder", run: benchTimelapse },
  board: { title: "A remix's whole board, against a plain redraw", run: benchBoards },
  "close-up": { title: "Close-ups, against a plain redraw", run: benchCloseUps },
  remix: { title: "A whole remix in 20 servers, against a plain redraw", run: benchRemix },
  load: { title: "100 seasons at 20 remixes a second, 20 quick games and a timelapse", run: benchLoad },
  holds: { title: "The main thread's longest hold, at ten times the usual size", run: benchHolds },
  big: { title: "The 240-block board", run: benchBigBoard },
};

/** These take minutes each, so they run only by name. */
const LONG = {
  long: { title: "50,000 remixes, against 5,000", run: benchLongSeason },
  busy: { title: "Memory with 20 busy servers", run: benchBusy },
  idle: { title: "2,500 idle servers with seasons, against 25 with seasons among 2,500", run: benchIdle },
  rush: { title: "2,500 seasons due at once", run: benchRush },
  import: { title: "Importing 50,000 remixes beside another server", run: benchImport },
  webpage: { title: "The page, in Chromium slowed 4×", run: benchWebPage },
  webcrowd: { title: "1,000 open pages on a season of 50,000 remixes", run: benchWebCrowd },
};

const ROWS: Record<string, { title: string; run(): Promise<Figure[]> }> = { ...USUAL, ...LONG };

function printLine(...cells: string[]) {
  const widths = [46, 44, 10, 10];
  console.log(`  ${cells.map((cell, index) => `${cell} `.padEnd(widths[index] ?? 0)).join("")}`.trimEnd());
}

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(USUAL);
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
