import { signal } from "@preact/signals";
import type { Level } from "../../rules/level.ts";
import { readDraft } from "../model/level-file.ts";

// Pages opened from files may share one storage, so every key carries the editor's name.
const PREFIX = "hexbox-editor:";
const LEVEL_PREFIX = `${PREFIX}level:`;

/** Counts the changes to the saved levels, from this window or another. */
export const libraryVersion = signal(0);

/** Keys sort by age. */
export function newLevelKey(): string {
  return `${LEVEL_PREFIX}${Date.now()}-${Math.random().toString(36).slice(2)}`;
}

export const VIEW_KEY = `${PREFIX}view`;

/** A browser may forbid storage or run out of it; either gives undefined. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function load(key: string): string | undefined {
  return withStorage((storage) => storage.getItem(key)) ?? undefined;
}

/** Says whether the browser took it. */
export function store(key: string, text: string): boolean {
  const stored = withStorage((storage) => {
    storage.setItem(key, text);
    return true;
  });
  if (key !== VIEW_KEY) libraryVersion.value++;
  return stored === true;
}

export function forget(key: string): void {
  withStorage((storage) => storage.removeItem(key));
  libraryVersion.value++;
}

/** Newest first. */
export function savedLevels(): { key: string; level: Level }[] {
  return (withStorage((storage) => Object.keys(storage)) ?? [])
    .filter((key) => key.startsWith(LEVEL_PREFIX))
    .sort()
    .reverse()
    .flatMap((key) => {
      const level = readDraft(load(key) ?? "");
      return level ? { key, level } : [];
    });
}
