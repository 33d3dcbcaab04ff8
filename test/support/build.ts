import { execSync } from "node:child_process";

/** The worker and the command line run from `dist/`, so tests need a fresh build. */
export default function build() {
  execSync("npm run --silent build", { stdio: "inherit" });
}
