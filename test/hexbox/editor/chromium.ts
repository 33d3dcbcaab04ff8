import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { EDITOR_PATH } from "../../../src/hexbox/editor-file.ts";

/** The first of these programs that is on PATH. */
function onPath(names) {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));
}

export const CHROMIUM = process.env.CHROMIUM || onPath(["chromium", "chromium-browser", "google-chrome"]);
/** The whole browser draws a window and its menus too, which costs more than a page. */
const HEADLESS_SHELL = process.env.CHROMIUM ? undefined : onPath(["chromium-headless-shell"]);
export const NO_CHROMIUM = "No Chromium was found. Put one on PATH, or set CHROMIUM to its path.";
export const EDITOR_URL = pathToFileURL(EDITOR_PATH).href;

export async function launchChromium() {
  const { chromium } = await import("playwright-core");
  if (!CHROMIUM) throw new Error(NO_CHROMIUM);
  // Playwright's own flags already turn off background networking, updates and sync.
  return chromium.launch({
    executablePath: HEADLESS_SHELL ?? CHROMIUM,
    args: ["--disable-gpu", "--disable-quic"],
  });
}
