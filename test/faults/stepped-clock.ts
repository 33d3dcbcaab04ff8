import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Moves the date in the process that loads it, by a file that it reads at its start and at each SIGUSR2. */
const PRELOAD = `
  import { readFileSync } from "node:fs";
  const read = () => Number(readFileSync(process.env.CLOCK_OFFSET_FILE, "utf8"));
  let offset = read();
  process.on("SIGUSR2", () => { offset = read(); });
  const RealDate = Date;
  globalThis.Date = class extends RealDate {
    constructor(...given) { super(...(given.length > 0 ? given : [RealDate.now() + offset])); }
    static now() { return RealDate.now() + offset; }
  };`;

/** The wall clock of the bots that get its `env`. Their timers run on, as they do when a host's clock is set. */
export class SteppedClock {
  #file;

  constructor(folder) {
    this.#file = join(folder, "clock-offset");
    const preload = `data:text/javascript,${encodeURIComponent(PRELOAD)}`;
    this.env = { CLOCK_OFFSET_FILE: this.#file, NODE_OPTIONS: `--import=${preload}` };
    this.set(0);
  }

  /** A running bot must have logged in. */
  set(offset, bot = undefined) {
    writeFileSync(`${this.#file}.part`, String(offset));
    renameSync(`${this.#file}.part`, this.#file);
    if (bot?.running) void bot.kill("SIGUSR2");
  }
}
