import { Piscina } from "piscina";
import { bundled } from "./program.ts";

// This runs before each test file, and they share their modules.
Piscina.prototype.runUnbundled ??= Piscina.prototype.run;
Piscina.prototype.run = function (input, options) {
  return this.runUnbundled(input, { ...options, filename: bundled(options.filename) });
};
