import { readCell } from "../../src/game/cell.ts";
import { PATIENCE_MS } from "../support/discord/wait.ts";

export const SCREENS = {
  phone: { viewport: { width: 375, height: 667 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true },
  tablet: { viewport: { width: 820, height: 1100 }, deviceScaleFactor: 1, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1360, height: 820 }, deviceScaleFactor: 1 },
};

/** Works the page as a person would, with real taps, by the names that they see. */
export class BoardPage {
  taps = 0;
  /** Errors, and whatever the content security policy stopped. */
  faults = [];
  requests = [];

  static async open(browser, url, screen = "phone", options = {}) {
    const context = await browser.newContext({
      ...SCREENS[screen],
      reducedMotion: "reduce",
      timezoneId: "UTC",
      ...options,
    });
    context.setDefaultTimeout(PATIENCE_MS);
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
    await (this.touch ? button.tap() : button.click());
    this.taps++;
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
      const { x, y } = await this.placeOf(tile);
      await (this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
      this.taps++;
    }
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
