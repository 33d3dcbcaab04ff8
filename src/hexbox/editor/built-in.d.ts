/** Filled in by scripts/build-editor.ts. */
declare const BUILT_IN_LEVELS: import("../rules/level.ts").Level[];
