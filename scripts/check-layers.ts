// Checks what each folder of src/ imports. `npm run lint` runs it.
import { readdirSync, readFileSync } from "node:fs";
import { packagePath } from "../src/runtime/paths.ts";
import { layerFaults } from "./layers.ts";

const SOURCE = packagePath("src");

for (const found of readdirSync(SOURCE, { recursive: true, encoding: "utf8" })) {
  if (!/\.tsx?$/.test(found)) continue;
  const file = found.replaceAll("\\", "/");
  for (const fault of layerFaults(file, readFileSync(`${SOURCE}/${file}`, "utf8"))) {
    console.error(`src/${file} ${fault}`);
    process.exitCode = 1;
  }
}
