import { homedir } from "node:os";
import { fileURLToPath } from "node:url";
import { UserError } from "../language/user-error.ts";
import { unquote } from "./words.ts";

const VARIABLE = /^(?:\$env:(\w+)|\$\{(\w+)\}|\$(\w+)|%(\w+)%)(?=$|[\\/])/i;

/** A path as a shell would have passed it on: without quotes, and with `~` or a leading variable filled in. */
export function typedPath(text: string, variables: NodeJS.ProcessEnv = process.env): string {
  // Windows' Properties dialog copies a direction mark with the path, and cmd reads a final `\"` as a quote.
  const path = unquote(text.replace(/[\p{Bidi_Control}\u200b\ufeff]/gu, "")).replace(/^["']|"$/g, "");
  if (/^file:\/\/\//i.test(path)) return fileURLToPath(path.replace(/%(?![\da-f]{2})|%(?=2f)/gi, "%25"));
  const windows = process.platform === "win32";
  if (!windows && /^[a-z]:[\\/]/i.test(path))
    throw new UserError(
      "That is a Windows path, and this system isn't Windows. Give one such as /srv/gridremix.",
    );
  const filled = path
    .replace(/^~(?=$|[\\/])/, variables.HOME ?? homedir())
    .replace(VARIABLE, (whole, ...names) => {
      const name: string = names.find(Boolean);
      const value = variables[name] ?? { HOME: homedir(), PWD: process.cwd() }[name];
      if (!value) throw new UserError(`That path starts with ${whole}, which isn't set. Write it in full.`);
      return value;
    });
  return windows ? filled : filled.replace(/^(\.\.?)\\/, "$1/").replace(/\\([ ()'&])/g, "$1");
}
