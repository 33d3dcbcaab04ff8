// Takes the README's screenshot of the local game, on a desktop and on a phone: npm run build && npm run pictures
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createCanvas, type Image, loadImage } from "@napi-rs/canvas";
import { fillBox } from "../src/render/context.ts";
import { THEME } from "../src/render/theme.ts";
import { packagePath } from "../src/runtime/paths.ts";
import { launchChromium } from "../test/hexbox/editor/chromium.ts";
import { BoardPage } from "../test/web/browser.ts";
import { followLessons } from "../test/web/lessons.ts";
import { serveLocalGame } from "../test/web/simulated.ts";

const HEIGHT = 720;
const GAP = 20;
const RIM = 2;

const folder = mkdtempSync(join(tmpdir(), "gridremix-"));
const game = await serveLocalGame(folder);
const browser = await launchChromium();

/** The page takes its emoji from the system, and one that draws pictures may have none. */
const EMOJI = readFileSync(packagePath("assets/fonts/Twemoji.woff2"), "base64");
const ADD_EMOJI = `Promise.all(["400", "700"].map(async (weight) => {
  const bytes = Uint8Array.from(atob("${EMOJI}"), (byte) => byte.charCodeAt(0));
  document.fonts.add(await new FontFace("Inter", bytes, { weight, unicodeRange: "U+2600-27BF, U+1F300-1FAFF" }).load());
}))`;

async function photograph(board: BoardPage): Promise<Image> {
  await board.page.evaluate(ADD_EMOJI);
  await board.page.locator(".map").blur();
  await board.page.mouse.move(0, 0);
  await board.placeOf("A1");
  return loadImage(await board.page.screenshot());
}

try {
  const desktop = await BoardPage.open(browser, game.url, "desktop", {
    viewport: { width: 1180, height: HEIGHT },
  });
  await followLessons(desktop, 2);
  await desktop.sees("Fire a powerup");
  await desktop.page.locator(".messages p").waitFor({ state: "hidden" });
  await desktop.page.locator(".chart canvas").waitFor();
  const shots = [await photograph(desktop)];
  await desktop.press("Show me");

  const phone = await BoardPage.open(browser, game.url, "phone", {
    viewport: { width: 375, height: HEIGHT },
  });
  await phone.sees("That powerup is spent");
  shots.push(await photograph(phone));

  const widths = shots.map(({ width, height }) => (width * HEIGHT) / height);
  const context = createCanvas(
    widths.reduce((sum, width) => sum + width + 2 * RIM, GAP),
    HEIGHT + 2 * RIM,
  ).getContext("2d");
  let x = RIM;
  for (const [index, shot] of shots.entries()) {
    const width = widths[index] as number;
    fillBox(context, { x: x - RIM, y: 0, width: width + 2 * RIM, height: HEIGHT + 2 * RIM }, THEME.line, 16);
    context.save();
    context.beginPath();
    context.roundRect(x, RIM, width, HEIGHT, 14);
    context.clip();
    context.drawImage(shot, x, RIM, width, HEIGHT);
    context.restore();
    x += width + GAP + 2 * RIM;
  }
  writeFileSync(packagePath("docs/images/web.png"), await context.canvas.encode("png"));
} finally {
  await browser.close();
  await game.close();
  rmSync(folder, { recursive: true });
}
