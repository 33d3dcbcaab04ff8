import { execSync } from "node:child_process";

/** Threads, processes and pages run what is in `dist/`, so the tests need a fresh build. */
export default function build() {
  if (!process.env.NO_BUILD) execSync("npm run --silent build", { stdio: "inherit" });
}
