// Node takes twice as long over the program's thousand modules as over a bundle of them, and the tests start it often.
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { packagePath } from "../../src/runtime/paths.ts";

const COPY = packagePath("node_modules/.cache/gridremix");
const UNCHANGED = [
  "package.json",
  "assets",
  "migrations",
  "docs",
  "dist/web/public",
  "dist/hexbox-editor.html",
];
/** Each looks for files beside its own. */
const LEFT_OUT = ["better-sqlite3", "@napi-rs/canvas", "piscina", "pino", "node-cron", "jsonc-parser"];

/** The tests' copy of a built file. Scripts, such as the soak, run the file itself. */
export const bundled = (path) =>
  process.env.VITEST ? path.replace(packagePath("dist"), join(COPY, "dist")) : path;

export const PROGRAM = bundled(packagePath("dist/cli/main.js"));

/** The file of each `Task` that a thread runs. */
function taskFiles() {
  const sources = readdirSync(packagePath("src"), { recursive: true }).filter((name) => name.endsWith(".ts"));
  const code = sources.map((name) => readFileSync(packagePath(`src/${name}`), "utf8")).join("\n");
  return Array.from(code.matchAll(/\bfile: "(.+\.js)"/g), ([, file]) => file);
}

/** Makes a copy of the package in which the build and its libraries are bundled, unless that of this build is there. */
export async function bundleProgram() {
  const madeAt = (root) => statSync(join(root, "dist/cli/main.js"), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (madeAt(COPY) > madeAt(packagePath(""))) return;
  const { build } = await import("esbuild");
  rmSync(COPY, { recursive: true, force: true });
  for (const path of UNCHANGED) {
    mkdirSync(dirname(join(COPY, path)), { recursive: true });
    symlinkSync(packagePath(path), join(COPY, path));
  }
  await build({
    entryPoints: ["cli/main.js", ...taskFiles()].map((file) => packagePath(`dist/${file}`)),
    outdir: join(COPY, "dist"),
    // Two folders deep, as `packagePath` needs.
    chunkNames: "chunks/[hash]",
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    external: LEFT_OUT,
    banner: { js: `const require = process.getBuiltinModule("module").createRequire(import.meta.url);` },
  });
}
