import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** A new folder that goes when the test ends. A concurrent test passes its own `onTestFinished`. */
export function temporaryFolder(whenFinished = onTestFinished) {
  const folder = mkdtempSync(join(tmpdir(), "gridremix-"));
  whenFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
