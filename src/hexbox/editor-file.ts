import { readFile } from "node:fs/promises";
import { UserError } from "../language/user-error.ts";
import { packagePath } from "../runtime/paths.ts";

export const EDITOR_PATH = packagePath("dist/hexbox-editor.html");

/** The level editor, as one page. */
export function readEditor(): Promise<Buffer> {
  return readFile(EDITOR_PATH).catch(() => {
    throw new UserError(
      "The editor is missing from this copy of gridremix. `npm run build`, or installing it again, brings it back.",
    );
  });
}
