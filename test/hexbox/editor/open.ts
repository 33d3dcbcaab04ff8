import { expect, onTestFinished, test } from "vitest";
import { PATIENCE_MS } from "../../support/discord/wait.ts";
import { CHROMIUM, EDITOR_URL, launchChromium, NO_CHROMIUM } from "./chromium.ts";
import { Editor } from "./driver.ts";

const isSkipped = !CHROMIUM && !process.env.REQUIRE_BROWSER;
if (isSkipped) process.stderr.write(`Skipped tests of the level editor. ${NO_CHROMIUM}\n`);

export const browserTest = test.skipIf(isSkipped);

export const DUEL = {
  name: "Duel",
  map: ["0 0 0 0", "0 0 0 0"],
  tags: { keg: { name: "Keg", hp: 2, onDestroyed: "jab" }, moss: { name: "Moss" } },
  abilities: {
    jab: {
      name: "Jab",
      damage: 3,
      zones: {
        cast: [
          [1, 0],
          [-1, 0],
        ],
        damage: [[0, 0]],
      },
    },
  },
  units: { hero: { name: "Hero", abilities: ["jab"] } },
  enemies: { rat: { name: "Rat", hp: 3, abilities: ["jab"] } },
  place: [
    { unit: "hero", at: "A1" },
    { enemy: "rat", at: "D1" },
    { tag: "keg", at: "D2" },
  ],
};

let started: ReturnType<typeof launchChromium> | undefined;

export async function closeBrowser() {
  await (await started)?.close();
  started = undefined;
}

/** The editor, with nothing in storage. Any error or request from the page fails the test. */
export async function openEditor({ url = EDITOR_URL, width = 1000, height = 700, hasTouch = false } = {}) {
  started ??= launchChromium();
  const screen = { viewport: { width, height }, hasTouch, isMobile: hasTouch };
  const context = await (await started).newContext({ ...screen, offline: true });
  context.setDefaultTimeout(PATIENCE_MS);
  const editor = new Editor(await context.newPage(), hasTouch);
  onTestFinished(async () => {
    await context.close();
    expect(editor.faults).toEqual([]);
  });
  await editor.visit(url);
  return editor;
}

export async function editing(level = DUEL, options = {}) {
  const editor = await openEditor(options);
  await editor.open(level);
  return editor;
}
