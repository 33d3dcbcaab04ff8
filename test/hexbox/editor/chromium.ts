import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { EDITOR_PATH } from "../../../src/hexbox/editor-file.ts";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
const onPath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => NAMES.map((name) => join(folder, name)));

export const CHROMIUM = process.env.CHROMIUM || onPath.find((path) => existsSync(path));
export const NO_CHROMIUM = "No Chromium was found. Put one on PATH, or set CHROMIUM to its path.";
export const EDITOR_URL = pathToFileURL(EDITOR_PATH).href;

export function launchChromium() {
  if (!CHROMIUM) throw new Error(NO_CHROMIUM);
  // Playwright's own flags already turn off background networking, updates and sync.
  return chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
}
