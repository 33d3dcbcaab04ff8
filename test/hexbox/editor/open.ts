import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launch } from "puppeteer-core";
import { expect, onTestFinished, test } from "vitest";
import { CHROMIUM, EDITOR_URL, HEADLESS_SHELL, onPath } from "./chromium.ts";
import { Editor } from "./driver.ts";

const PATHS = { Chromium: CHROMIUM, Firefox: process.env.FIREFOX || onPath(["firefox-esr", "firefox"]) };
export const BROWSERS = Object.keys(PATHS);

const missing = (browser) =>
  `No ${browser} was found. Put one on PATH, or set ${browser.toUpperCase()} to its path.`;
const skipped = BROWSERS.filter((browser) => !PATHS[browser] && !process.env.REQUIRE_BROWSER);
for (const browser of skipped)
  process.stderr.write(`Skipped tests of the level editor. ${missing(browser)}\n`);

export function browserTest(name, body, browser = "Chromium") {
  test.skipIf(skipped.includes(browser))(name, body);
}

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

/** Puppeteer turns off updates, sync and telemetry. Beyond that, neither browser can look up any host. */
const OPTIONS = {
  Chromium: (folder) => ({
    ...(HEADLESS_SHELL && { headless: "shell", executablePath: HEADLESS_SHELL }),
    args: [
      // Chromium's sandbox refuses to start for root, as in a container.
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
      ...["--disable-gpu", "--in-process-gpu", "--disable-quic", "--disable-component-update"],
      // The browser's own pages cost more than the editor.
      "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess",
      ...["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND"],
    ],
    downloadBehavior: { policy: "allow", downloadPath: folder },
  }),
  Firefox: (folder) => ({
    browser: "firefox",
    extraPrefsFirefox: {
      "network.dns.disabled": true,
      "network.proxy.type": 0,
      "browser.download.folderList": 2,
      "browser.download.dir": folder,
      // Spare processes, and the browser's own pages and animations, cost more than the editor.
      "dom.ipc.processPrelaunch.enabled": false,
      "browser.newtab.preload": false,
      "browser.download.alwaysOpenPanel": false,
      "extensions.webextensions.remote": false,
      "network.process.enabled": false,
      "ui.prefersReducedMotion": 1,
    },
  }),
};

const started = new Map();

async function start(name) {
  if (!PATHS[name]) throw new Error(missing(name));
  const folder = mkdtempSync(join(tmpdir(), "gridremix-editor-"));
  const patience = { timeout: 0, protocolTimeout: 600_000 };
  const browser = await launch({ executablePath: PATHS[name], ...patience, ...OPTIONS[name](folder) });
  const [page] = await browser.pages();
  return { browser, folder, page };
}

export async function closeBrowsers() {
  for (const { browser, folder } of await Promise.all(started.values())) {
    await browser.close();
    rmSync(folder, { recursive: true });
  }
  started.clear();
}

/** The editor, with nothing in storage. Any error or request from the page fails the test. */
export async function openEditor({ browser = "Chromium", url = EDITOR_URL, ...screen } = {}) {
  if (!started.has(browser)) started.set(browser, start(browser));
  const { page, folder } = await started.get(browser);
  const editor = new Editor(page, folder);
  onTestFinished(async () => {
    await editor.close();
    expect(editor.faults).toEqual([]);
  });
  await editor.visit(url, { width: 1000, height: 700, ...screen });
  return editor;
}

export async function editing(level = DUEL, options = {}) {
  const editor = await openEditor(options);
  await editor.open(level);
  return editor;
}
