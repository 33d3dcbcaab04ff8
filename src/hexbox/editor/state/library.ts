import { signal } from "@preact/signals";
import * as z from "zod";
import type { Level } from "../../rules/level.ts";
import { draftIn } from "../model/level-file.ts";

/** Filled in by the build. */
declare const BUILT_IN_LEVELS: Level[];
export const bundledLevels = BUILT_IN_LEVELS;

// Pages opened from files may share one storage, so every key carries the editor's name.
const PREFIX = "hexbox-editor:";
const LEVEL_PREFIX = `${PREFIX}level:`;
export const VIEW_KEY = `${PREFIX}view`;

/** Counts the changes to the saved levels, from this tab or another. */
export const libraryVersion = signal(0);

/** Keys sort by age. */
export function newLevelKey(): string {
  return `${LEVEL_PREFIX}${Date.now()}-${Math.random().toString(36).slice(2)}`;
}

/** A browser may forbid storage or run out of it; either gives undefined. */
export function attempt<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export function loadLevel(key: string): string | undefined {
  return attempt(() => localStorage.getItem(key)) ?? undefined;
}

/** Gives the text that was stored, if the browser took it. */
export function storeLevel(key: string, source: string, fixedIds: string[]): string | undefined {
  return attempt(() => {
    const text = JSON.stringify({ ...JSON.parse(source), changedAt: Date.now(), fixedIds });
    localStorage.setItem(key, text);
    libraryVersion.value = libraryVersion.peek() + 1;
    return text;
  });
}

export function fixedIdsIn(text = ""): string[] {
  return attempt(() => z.array(z.string()).parse(JSON.parse(text).fixedIds)) ?? [];
}

export function forgetLevel(key: string): void {
  attempt(() => localStorage.removeItem(key));
  libraryVersion.value++;
}

export interface SavedLevel {
  key: string;
  level: Level;
  startedAt: number;
  /** Absent for a level that version 1.0.0 saved. */
  changedAt?: number;
}

/** Newest first. */
export function savedLevels(): SavedLevel[] {
  return (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(LEVEL_PREFIX))
    .sort()
    .reverse()
    .flatMap((key) => {
      const text = loadLevel(key) ?? "";
      const level = draftIn(text);
      const startedAt = Number.parseInt(key.slice(LEVEL_PREFIX.length), 10);
      return level ? { key, level, startedAt, changedAt: attempt(() => JSON.parse(text).changedAt) } : [];
    });
}
