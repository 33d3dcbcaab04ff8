import { createReadStream, existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { UserError } from "../language/user-error.ts";
import { readLimited } from "../runtime/read-limited.ts";
import { typedPath } from "../typed/path.ts";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
  ENOSPC: "the disk is full",
};

function causeOf(error: unknown): string {
  const { code = String(error) } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? code;
}

/** Windows' shells pass on `~` and single quotes as they stand. */
export function pathOf(argument: string): string {
  return existsSync(argument) ? argument : typedPath(argument);
}

/** A file, or standard input for `-`, read to at most one byte past `maxBytes`. */
export async function readInput(path: string, maxBytes: number): Promise<Buffer> {
  return readLimited(path === "-" ? process.stdin : createReadStream(pathOf(path)), maxBytes).catch(
    (error: unknown) => {
      throw new UserError(`Can't read ${path}: ${causeOf(error)}.`);
    },
  );
}

export async function writeOutput(argument: string, data: Uint8Array | string): Promise<void> {
  const path = pathOf(argument);
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, data);
  } catch (error) {
    throw new UserError(`Can't write ${path}: ${causeOf(error)}.`);
  }
  if (process.stdout.isTTY) console.log(`Wrote ${path}`);
}
