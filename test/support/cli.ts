import { spawnSync } from "node:child_process";
import { temporaryFolder } from "./folder.ts";
import { PROGRAM } from "./program.ts";

/** Runs the built program in a folder of its own, with none of this machine's settings. */
export function gridremix(args, { input = "", env = {}, cwd = temporaryFolder() } = {}) {
  const options = {
    input,
    cwd,
    env: { PATH: process.env.PATH, ...env },
    encoding: "utf8",
    maxBuffer: 2 ** 26,
  };
  return spawnSync(process.execPath, [PROGRAM, ...args], options);
}
