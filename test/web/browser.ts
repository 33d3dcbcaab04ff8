import axe from "axe-core";
import { readCell } from "../../src/game/cell.ts";
import { PATIENCE_MS } from "../support/discord/wait.ts";

export const SCREENS = {
  phone: { viewport: { width: 375, height: 667 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true },
  tablet: { viewport: { width: 820, height: 1100 }, deviceScaleFactor: 1, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1360, height: 820 }, deviceScaleFactor: 1 },
};

/** After this long, a tap in the same place is no double tap. */
const DOUBLE_TAP_MS = 520;

/** Runs in the page, and keeps a promise of the bot's answer to the latest action. */
function watchActions() {
  const { fetch } = window;
  window.fetch = (url, init) => {
    const answer = fetch(url, init);
    if (String(url).endsWith("/actions")) window.answered = Promise.allSettled([answer]);
    return answer;
  };
}

/** Works the page as a person would, with real taps, by the names that they see. */
export class BoardPage {
  taps = 0;
  /** Errors, and whatever the content security policy stopped. */
  faults = [];
  requests = [];
  #pressedAt = 0;
  #tappedAt = 0;

  static async open(browser, url, screen = "phone", options = {}) {
    const context = await browser.newContext({
      ...SCREENS[screen],
      reducedMotion: "reduce",
      timezoneId: "UTC",
      ...options,
    });
    context.setDefaultTimeout(PATIENCE_MS);
    await context.addInitScript(watchActions);
    const board = new BoardPage(await context.newPage(), SCREENS[screen].hasTouch);
    if (url) await board.page.goto(url);
    return board;
  }

  constructor(page, touch) {
    Object.assign(this, { page, touch });
    page.on("pageerror", (error) => this.faults.push(error.stack));
    page.on("console", (line) => /Content Security/.test(line.text()) && this.faults.push(line.text()));
    page.on("request", (request) => this.requests.push(request.url()));
  }

  /** In the same browser, so with the same cookies. */
  async newTab(url) {
    const tab = new BoardPage(await this.page.context().newPage(), this.touch);
    await tab.page.goto(url);
    return tab;
  }

  /** For a person to look at, if SCREENSHOTS names a folder. */
  async snap(name) {
    if (process.env.SCREENSHOTS)
      await this.page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
  }

  isCutOff(selector) {
    return this.page.locator(selector).evaluate((box) => box.scrollHeight > box.clientHeight + 1);
  }

  /** Whether any of the board has exactly this colour. */
  isDrawnIn(color) {
    const [red, green, blue] = color.match(/\w\w/g).map((part) => Number.parseInt(part, 16));
    const holds = (canvas, wanted) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).includes(wanted);
    };
    const pixel = ((255 << 24) | (blue << 16) | (green << 8) | red) >>> 0;
    return this.page.evaluate(
      `[...document.querySelectorAll(".map div canvas")].some((canvas) => (${holds})(canvas, ${pixel}))`,
    );
  }

  close() {
    return this.page.context().close();
  }

  /** Waits until the board is drawn at this remix. */
  shows(remix) {
    return this.page.locator(`.map[data-remix="${remix}"]`).waitFor();
  }

  sees(text, within = "body") {
    return this.page.locator(within).filter({ hasText: text }).waitFor();
  }

  async press(name) {
    const button = this.page.getByRole("button", { name, exact: true });
    await this.#pauseSince(Math.max(this.#pressedAt, this.#tappedAt));
    await (this.touch ? button.tap() : button.click());
    // A press may load another page, which has nothing to wait for.
    await this.#answered().catch(() => undefined);
    this.#pressedAt = performance.now();
    this.taps++;
  }

  #pauseSince(time) {
    return this.page.waitForTimeout(Math.max(0, time + DOUBLE_TAP_MS - performance.now()));
  }

  /** Two taps in one place. The second says that it came 150 ms later, however slow the machine is. */
  async doubleTap(name) {
    const button = this.page.getByRole("button", { name, exact: true, disabled: false });
    await this.#pauseSince(Math.max(this.#pressedAt, this.#tappedAt));
    const { x, y, width, height } = await button.boundingBox();
    const session = await this.page.context().newCDPSession(this.page);
    const place = { x: x + width / 2, y: y + height / 2, button: "left", clickCount: 1 };
    const click = async (time) => {
      for (const type of ["mousePressed", "mouseReleased"])
        await session.send("Input.dispatchMouseEvent", { ...place, type, timestamp: time / 1000 });
    };
    const start = Date.now();
    await click(start);
    // Long enough for whatever comes next to be there, and live.
    await this.page.waitForTimeout(600);
    await click(start + 150);
    await session.detach();
    this.#pressedAt = performance.now();
  }

  /** What axe-core finds wrong with the screen. */
  async violations() {
    await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate("axe.run({ preload: false })");
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }

  /** The name of what has the keyboard. */
  focus() {
    return this.page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  }

  /** The middle of a tile on the screen, and its size. */
  placeOf(tile) {
    return this.page.locator(".map").evaluate(async (map, { x, y }) => {
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      const { left, top } = map.getBoundingClientRect();
      const [across, down] = map.__zoom.apply([x + 0.5, y + 0.5]);
      return { x: left + across, y: top + down, size: map.__zoom.k };
    }, readCell(tile));
  }

  async tap(...tiles) {
    for (const tile of tiles) {
      await this.tapAhead(tile);
      await this.#answered();
    }
  }

  /** Doesn't wait for the bot. */
  async tapAhead(tile) {
    await this.#pauseSince(this.#pressedAt);
    const { x, y } = await this.placeOf(tile);
    await (this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    this.#tappedAt = performance.now();
    this.taps++;
  }

  /** The page shows a move before the bot has it, and what a test does next must not overtake it. */
  #answered() {
    return this.page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      await window.answered;
    });
  }

  /** Each step is where the fingers are. They lift after the last. */
  async gesture(...steps) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const [index, fingers] of steps.entries()) {
      const touchPoints = fingers.map(({ x, y }, id) => ({ x, y, id }));
      await session.send("Input.dispatchTouchEvent", {
        type: index ? "touchMove" : "touchStart",
        touchPoints,
      });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await session.detach();
  }
}
