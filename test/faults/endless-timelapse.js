import { Piscina } from "piscina";

// Imported by a bot's process before all else: its timelapses never finish, however fast the machine is.
const { run } = Piscina.prototype;
Piscina.prototype.run = function (input, options) {
  const isTimelapse = options.filename.includes("timelapse");
  return run.call(this, input, isTimelapse ? { ...options, filename: import.meta.filename } : options);
};

export default function workForEver() {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
}
