import { packagePath } from "../../src/runtime/paths.ts";

export const PROGRAM = packagePath("dist/cli/main.js");
