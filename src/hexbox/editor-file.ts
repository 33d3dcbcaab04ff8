import { readFile } from "node:fs/promises";
import { say } from "../language/text.ts";
import { UserError } from "../language/user-error.ts";
import { packagePath } from "../runtime/paths.ts";

export const EDITOR_PATH = packagePath("dist/hexbox-editor.html");

/** The level editor, as one page. */
export function readEditor(): Promise<Buffer> {
  return readFile(EDITOR_PATH).catch(() => {
    throw new UserError(say("hexbox-levels.editor.missing"));
  });
}
