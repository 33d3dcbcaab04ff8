import { posix } from "node:path";

/** From the bottom up. A folder imports from itself and from earlier rows. */
const LAYERS = [
  ["language"],
  ["runtime"],
  ["game"],
  ["text"],
  ["typed"],
  ["computer"],
  ["render", "store"],
  ["season"],
  ["delivery"],
  ["schedule"],
  ["app.ts"],
  ["commands"],
  ["discord", "terminal", "web"],
  ["hexbox"],
  ["cli"],
];

/** `file` is a path inside src/. So is `target`, unless it names a package. */
interface Import {
  file: string;
  target: string;
  isPackage: boolean;
  isType: boolean;
}

const folderOf = (path: string): string => path.split("/")[0] as string;
const layerOf = (path: string): number => LAYERS.findIndex((row) => row.includes(folderOf(path)));

const RULES: Record<string, (given: Import) => boolean> = {
  "a folder imports only from those below it": ({ file, target, isPackage }) =>
    !isPackage && folderOf(file) !== folderOf(target) && layerOf(target) >= layerOf(file),
  "only discord/ uses discord.js": ({ file, target }) =>
    /^(discord\.js|@discordjs\/)/.test(target) && !/^discord\//.test(file),
  "the rules are pure, and run in a browser": ({ file, target }) =>
    (/^game\//.test(file) && !/^(game\/|zod$|@exodus\/bytes\/)/.test(target)) ||
    (/^hexbox\/rules\//.test(file) && !/^(hexbox\/rules\/|zod$|jsonc-parser$)/.test(target)),
  "HEX-BOX knows nothing of seasons": ({ file, target }) =>
    /^hexbox\//.test(file) && /^(season|delivery|schedule)\//.test(target),
  "a command finds its season through commands/access.ts": ({ file, target, isType }) =>
    /^commands\/(?!access\.ts)/.test(file) && target === "season/find.ts" && !isType,
};

/** Biome's formatting makes every import look like one of these. */
const IMPORT = /^(?:import|export) (type )?[\w\s{},*$]*?from "([^"]+)"|\bimport[ (]\s*"([^"]+)"/gm;

/** `file` is a path inside src/. Each fault ends a sentence that starts with that path. */
export function layerFaults(file: string, source: string): string[] {
  if (layerOf(file) < 0) return ["is in no layer. Add its folder to scripts/layers.ts."];
  return [...source.matchAll(IMPORT)].flatMap(([, type, named, bare]) => {
    const written = (named ?? bare) as string;
    const isPackage = !written.startsWith(".");
    const target = isPackage ? written : posix.join(posix.dirname(file), written);
    return Object.entries(RULES)
      .filter(([, breaks]) => breaks({ file, target, isPackage, isType: type !== undefined }))
      .map(([rule]) => `imports ${written}, but ${rule} (scripts/layers.ts).`);
  });
}
