import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { viewer } from "../../src/cli/viewer.ts";
import { seededRandom } from "../../src/computer/random.ts";
import { packagePath } from "../../src/runtime/paths.ts";
import { launchChromium } from "../hexbox/editor/chromium.ts";
import { BoardPage } from "../web/browser.ts";
import { serveRecord, simulatedRecord } from "../web/simulated.ts";
import { duration, type Figure, median, under } from "./figures.ts";
import { newFolder } from "./local.ts";

const SLOWDOWN = 4;
const FRAMES = 120;
const JUMPS = 60;
const LONG_RECORD = packagePath("test/fixtures/records/long.txt");

export const kilobytes = (bytes: number) => `${Math.round(bytes / 1000)} KB`;

// The page is sent these as text, since the benchmark's compiler would add helpers of its own to a function.

/** Drags to and fro across the board, a step each frame. */
const PAN = `(async () => {
  const map = document.querySelector(".map");
  const at = (frame) => ({ bubbles: true, view: window, clientX: 200 + 300 * Math.sin(frame / 12), clientY: 250 + 200 * Math.sin(frame / 17) });
  map.dispatchEvent(new MouseEvent("mousedown", at(0)));
  for (let frame = 1; frame <= ${FRAMES}; frame++) {
    map.dispatchEvent(new MouseEvent("mousemove", at(frame)));
    await new Promise(requestAnimationFrame);
  }
  map.dispatchEvent(new MouseEvent("mouseup", at(${FRAMES})));
})()`;

/** Drags the slider to each remix in turn, once the last is drawn. With `painted`, it times each to the end of its frame. */
const visit = (remixes: number[], painted: boolean) => `(async () => {
  const [map, rail] = [document.querySelector(".map"), document.querySelector(".rail")];
  const { left, width } = rail.getBoundingClientRect();
  const { max } = document.querySelector("[type=range]");
  const point = (type, remix) =>
    rail.dispatchEvent(new PointerEvent(type, { bubbles: true, pointerId: 1, clientX: left + (width * remix) / max }));
  const times = [];
  for (const remix of ${JSON.stringify(remixes)}) {
    const start = performance.now();
    point(times.length ? "pointermove" : "pointerdown", remix);
    while (map.dataset.remix !== String(remix))
      await new Promise((drawn) => new MutationObserver((_, observer) => drawn(observer.disconnect())).observe(map, { attributes: true }));
    if (${painted}) await new Promise((go) => setTimeout(go));
    times.push(performance.now() - start);
  }
  return times;
})()`;

/** An open timeline prepares the season's history in the background. */
const SETTLE = `(async () => {
  for (let quiet = 0; quiet < 5; ) quiet = (await new Promise(requestIdleCallback)).timeRemaining() > 40 ? quiet + 1 : 0;
})()`;

async function openSlowed(browser, url: string, screen: string) {
  const board = await BoardPage.open(browser, undefined, screen);
  const session = await board.page.context().newCDPSession(board.page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await board.page.goto(url);
  await board.page.locator(".map[data-remix]").waitFor();
  const busyMs = async () =>
    1000 *
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;

  /** The page's thread's own time tells a slow page from a busy machine. */
  const frameRate = async (what: string, script: string): Promise<Figure> => {
    const [start, busyAtStart] = [performance.now(), await busyMs()];
    await board.page.evaluate(script);
    const rate = (1000 * FRAMES) / (performance.now() - start);
    const value = `${Math.round(rate)} frames/s (CPU ${duration(((await busyMs()) - busyAtStart) / FRAMES)} each)`;
    return { what, value, target: "≥ 30", met: rate >= 30 };
  };
  return { board, frameRate };
}

/** What a page has been sent so far, as it went over the wire, but for its stream. */
function transferred({ page }: BoardPage): Promise<number> {
  return page.evaluate(`performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)`);
}

export async function benchWebPage(): Promise<Figure[]> {
  const figures: Figure[] = [];
  const browser = await launchChromium();
  const standard = await serveRecord(newFolder(), simulatedRecord({ players: 24, remixes: 2000 }));
  const long = await serveRecord(newFolder(), readFileSync(LONG_RECORD));
  try {
    const sweep = Array.from({ length: FRAMES }, (_, frame) => 1990 - 16 * frame);
    for (const screen of ["phone", "desktop"]) {
      const { board, frameRate } = await openSlowed(browser, standard.url, screen);
      if (screen === "phone") await board.press("Open the timeline");
      else {
        await board.page.locator(".chart canvas").waitFor();
        figures.push(
          under("First load with all 2,000 remixes", await transferred(board), 300_000, kilobytes),
        );
      }
      await board.page.evaluate(SETTLE);
      figures.push(await frameRate(`Panning, ${screen}`, PAN));
      await board.press("Whole board");
      await board.page.evaluate(SETTLE);
      figures.push(await frameRate(`Scrubbing the whole board, ${screen}`, visit(sweep, false)));
      await board.close();
    }
    const first = await openSlowed(browser, long.url, "phone");
    figures.push(under("First load of long.txt, phone", await transferred(first.board), 300_000, kilobytes));
    await first.board.close();

    const file = join(newFolder(), "replay.html");
    await viewer(LONG_RECORD, file);
    figures.push(under("The replay of long.txt", statSync(file).size, 2e6, kilobytes));
    const { board } = await openSlowed(browser, pathToFileURL(file).href, "phone");
    await board.page.evaluate(SETTLE);
    const random = seededRandom(1);
    const times: number[] = await board.page.evaluate(
      visit(
        Array.from({ length: JUMPS }, () => Math.floor(random() * 5000)),
        true,
      ),
    );
    figures.push(
      { what: "A jump to any of its remixes, median", value: duration(median(times)) },
      under(`The slowest of ${JUMPS}`, Math.max(...times), 100),
    );
  } finally {
    await browser.close();
    await Promise.all([standard.close(), long.close()]);
  }
  return figures;
}
