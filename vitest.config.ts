import { defineConfig } from "vitest/config";
import { PATIENCE_MS } from "./test/support/discord/wait.ts";

const MOCKED = "test/**/*.mocked.test.ts";

/** Only for a hang: speed is measured by the benchmarks. */
const LIMITS = { testTimeout: 600_000, hookTimeout: 600_000, expect: { poll: { timeout: PATIENCE_MS } } };

export default defineConfig({
  test: {
    globalSetup: "test/support/build.ts",
    // The default leaves a core idle, which on two cores is half of them.
    maxWorkers: "100%",
    projects: [
      // Files share their modules, since loading the libraries takes longer than most of their tests.
      {
        test: {
          ...LIMITS,
          name: "shared",
          include: ["test/**/*.test.ts"],
          exclude: [MOCKED],
          isolate: false,
        },
      },
      // `vi.mock` can't replace a module that another file has loaded.
      { test: { ...LIMITS, name: "mocked", include: [MOCKED] } },
    ],
  },
});
