import { spawn } from "node:child_process";
import { once } from "node:events";
import { waitFor } from "../support/discord/wait.ts";
import { PROGRAM } from "../support/program.ts";

/** `gridremix bot` from the build, as a process of its own. It needs no test runner, so the soak uses it too. */
export class Child {
  /** Standard output and standard error together. */
  output = "";
  running = true;
  #process;

  constructor(discord, folder, env = {}) {
    this.#process = spawn(process.execPath, [PROGRAM, "bot"], {
      cwd: folder,
      env: { ...discord.env, GRIDREMIX_DATA: folder, ...env },
    });
    for (const stream of [this.#process.stdout, this.#process.stderr]) {
      stream.setEncoding("utf8").on("data", (text) => {
        this.output += text;
      });
    }
    /** Resolves to the exit code, or to the signal that ended it. */
    this.exit = once(this.#process, "close").then(([code, signal]) => {
      this.running = false;
      return code ?? signal;
    });
  }

  /** What it logged as an error. */
  get errors() {
    return this.output.split("\n").filter((line) => /^\{"level":[56]0/.test(line));
  }

  async ready() {
    await waitFor(() => !this.running || this.output.includes("registered the commands"), "the login");
    if (!this.running) throw new Error(`The bot stopped: ${this.output}`);
    return this;
  }

  kill(signal = "SIGKILL") {
    this.#process.kill(signal);
    return this.exit;
  }
}
