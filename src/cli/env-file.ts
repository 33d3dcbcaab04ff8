import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { decodeText } from "../game/record/decode.ts";
import { UserError } from "../language/user-error.ts";
import { packagePath } from "../runtime/paths.ts";
import { withoutInvisible } from "../typed/words.ts";

/** Also as a shell sets it, and in the quotes that cmd's `echo` keeps. */
const ASSIGNMENT = /^(?:export\s+|setx?\s+|\$env:)?(["']?)(\w+)(\1?)\s*[=＝:]\s*(.*)$/i;
const TOKEN = /[\w-]{20,}\.[\w-]{5,8}\.[\w-]{20,}/;
const LOOKS_LIKE_ENV_FILE = /^[._]?env\b|\.env(\.\w+)?$/i;
const MAX_BYTES = 2 ** 16;

function readLines(path: string): string[] {
  return withoutInvisible(decodeText(readFileSync(path)))
    .replace(
      /(?<=^\w+=.*[^\s#_])(?=(?:DISCORD|GRIDREMIX)_[A-Z_]+=|LOG_LEVEL=)|(?<=^\w+=)(?=DISCORD_TOKEN=)/gm,
      "\n",
    )
    .split(/\r\n?|\n/)
    .map((line) => line.trim());
}

function readAssignment(line: string): [name: string, value: string] | undefined {
  const [, opened, name, closed, value = ""] = ASSIGNMENT.exec(line) ?? [];
  return name ? [name.toUpperCase(), opened && !closed ? value.replace(/["']$/, "") : value] : undefined;
}

/** Every assignment, in order. A value keeps its quotes and its comment, as it does in Docker's env file. */
export function readEnvFile(path: string): [name: string, value: string][] {
  try {
    return readLines(path)
      .map(readAssignment)
      .filter((assignment) => assignment !== undefined);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") return [];
    throw new UserError(
      `Can't read ${resolve(path)} (${code}). It must be a text file that this user can read.`,
    );
  }
}

/** The line that holds a token, counted from 1, and its text. */
function findToken(path: string): { number: number; line: string } | undefined {
  try {
    if (statSync(path).size > MAX_BYTES) return undefined;
    const lines = readLines(path);
    const index = lines.findIndex(
      (line, at) =>
        TOKEN.test(line) ||
        /^(#\s*)?(DISCORD|BOT|TOKEN)[\w -]*(?<=TOKEN) ?[= ] ?["']?[\w.-]{3,}["']?$/i.test(line) ||
        (/^DISCORD_TOKEN\s*=$/.test(lines[at - 1] ?? "") && /^[\w.-]+$/.test(line)),
    );
    return index < 0 ? undefined : { number: index + 1, line: lines[index] as string };
  } catch {
    return undefined;
  }
}

function otherEnvFiles(folder: string): string[] {
  try {
    return readdirSync(folder)
      .filter((name) => LOOKS_LIKE_ENV_FILE.test(name))
      .map((name) => join(folder, name));
  } catch {
    return [];
  }
}

/** Where a token seems to have been put instead, for when `DISCORD_TOKEN` is not set. It never repeats the token. */
export function misplacedToken(own: NodeJS.ProcessEnv = process.env, path = ".env"): string | undefined {
  const file = resolve(path);
  const inFile = findToken(file);
  if (inFile) {
    const where = `Line ${inFile.number} of ${file}`;
    if (readLines(file)[0]?.startsWith("{\\rtf")) return `${file} is rich text. Save it as plain text.`;
    return inFile.line.startsWith("#")
      ? `${where} has a token, but its # makes it a comment. Remove the #.`
      : `${where} seems to have the token. Start that line with DISCORD_TOKEN= and nothing else.`;
  }
  const beside = otherEnvFiles(dirname(file)).find(findToken);
  if (beside)
    return `There is a token in ${beside}, but only ${basename(file)} is read. Rename it, or move the token there.`;
  const elsewhere = [join(dirname(file), "..", ".env"), packagePath(".env")].find(findToken);
  if (elsewhere)
    return `There is a token in ${elsewhere}, but .env is read from the current folder. Start gridremix in that one.`;
  const variable = Object.keys(own).find(
    (name) =>
      /^(discord.?)?(bot.?)?token\s*$/i.test(name) && name !== "DISCORD_TOKEN" && TOKEN.test(own[name] ?? ""),
  );
  return variable && `The variable "${variable}" seems to have the token. Name it DISCORD_TOKEN.`;
}
