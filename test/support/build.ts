import { execSync } from "node:child_process";
import { bundleProgram } from "./program.ts";

/** Tests run what is in `dist/`, so they need a fresh build. */
export default async function build() {
  if (!process.env.NO_BUILD) execSync("npm run --silent build", { stdio: "inherit" });
  await bundleProgram();
}
