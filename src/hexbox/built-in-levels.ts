import { readdirSync, readFileSync } from "node:fs";
import { packagePath } from "../runtime/paths.ts";
import type { Level } from "./rules/level.ts";
import { readLevel } from "./rules/read-level.ts";

interface BuiltInLevel {
  /** As typed in a command: `first-steps`. */
  key: string;
  /** The text of its file. */
  source: string;
  level: Level;
  /** Even, and made for two players. */
  isForDuels: boolean;
}

let loaded: BuiltInLevel[] | undefined;

/** The levels in `assets/levels`, as their files are numbered: the solo ones, easiest first, then the duels. */
export function builtInLevels(): BuiltInLevel[] {
  loaded ??= readdirSync(packagePath("assets/levels"))
    .filter((file) => file.endsWith(".json"))
    .sort()
    .map((file) => {
      const source = readFileSync(packagePath(`assets/levels/${file}`), "utf8");
      const checked = readLevel(source);
      if (!checked.ok) throw new Error(`The level ${file} is damaged. Install gridremix again.`);
      const key = file.replace(/^(duel-)?\d+-|\.json$/g, "");
      return { key, source, level: checked.level, isForDuels: file.startsWith("duel-") };
    });
  return loaded;
}

export function soloLevels(): BuiltInLevel[] {
  return builtInLevels().filter(({ isForDuels }) => !isForDuels);
}

/** The key of the solo level that follows one. */
export function levelAfter(key: string): string | undefined {
  const keys = soloLevels().map((level) => level.key);
  return keys.includes(key) ? keys[keys.indexOf(key) + 1] : undefined;
}
