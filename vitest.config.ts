import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { defineConfig, type Plugin } from "vitest/config";
import { PATIENCE_MS } from "./test/support/discord/wait.ts";

const MOCKED = "test/**/*.mocked.test.ts";
const [SOURCE, BUILD] = ["src", "dist"].map((folder) => join(import.meta.dirname, folder, sep));

/** Only for a hang: speed is measured by the benchmarks. */
const LIMITS = { testTimeout: 600_000, hookTimeout: 600_000, expect: { poll: { timeout: PATIENCE_MS } } };

/** Tests run most code too briefly to repay V8's optimizing. Node refuses a flag that its V8 has dropped. */
const knownFlags = execFileSync(process.execPath, ["--v8-options"], { encoding: "utf8", env: {} });
const OPTIMIZE_LESS = Object.entries({
  "--interrupt-budget": 500_000,
  "--max-inlined-bytecode-size-cumulative": 100,
}).flatMap(([flag, value]) => (knownFlags.includes(`${flag}=`) ? `${flag}=${value}` : []));

/** Node runs the build much faster than vitest runs the source, where every use of an import calls a getter. */
const importFromBuild: Plugin = {
  name: "import-from-build",
  enforce: "pre",
  resolveId(name, importer = "") {
    const path = resolve(dirname(importer), name);
    const built = path.replace(SOURCE, BUILD).replace(/\.ts$/, ".js");
    return path.startsWith(SOURCE) && existsSync(path) && existsSync(built) ? built : undefined;
  },
};

export default defineConfig({
  test: {
    globalSetup: "test/support/build.ts",
    // The default leaves a core idle, which on two cores is half of them.
    maxWorkers: "100%",
    projects: [
      // Files share their modules, since loading the libraries takes longer than most of their tests.
      {
        plugins: [importFromBuild],
        test: {
          ...LIMITS,
          name: "shared",
          include: ["test/**/*.test.ts"],
          exclude: [MOCKED],
          isolate: false,
          execArgv: OPTIMIZE_LESS,
          setupFiles: "test/support/bundled-threads.ts",
          server: { deps: { external: [/\/dist\//] } },
        },
      },
      // `vi.mock` can't replace a module that another file has loaded.
      { test: { ...LIMITS, name: "mocked", include: [MOCKED] } },
    ],
  },
});
