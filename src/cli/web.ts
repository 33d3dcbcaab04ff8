import { once } from "node:events";
import { join } from "node:path";
import { openApp } from "../app.ts";
import { openLocalGame } from "../commands/local/game.ts";
import type { ComputerLevel } from "../computer/levels/index.ts";
import { NOWHERE } from "../delivery/channels.ts";
import { english } from "../language/markup.ts";
import { UserError } from "../language/user-error.ts";
import { startMinutes } from "../schedule/minutes.ts";
import { resume } from "../schedule/tick.ts";
import { localGate } from "../web/local.ts";
import { webFrontEnd } from "../web/server.ts";
import { readEnvironment } from "./environment.ts";
import { makeLog } from "./log.ts";

const MAX_PORT = 65_535;

/** The terminal game, on a loopback address, until a signal. Without a port it takes a free one. */
export async function playInBrowser(port = "0", level?: ComputerLevel): Promise<void> {
  if (!/^\d+$/.test(port) || Number(port) > MAX_PORT)
    throw new UserError(`--port takes a number up to ${MAX_PORT}, not "${port}".`);
  const environment = readEnvironment();
  const signal = Promise.race([once(process, "SIGTERM"), once(process, "SIGINT")]);
  const folder = join(environment.GRIDREMIX_DATA, "play");
  const app = openApp({ folder, channels: NOWHERE, log: makeLog(environment), throttled: false });
  try {
    await resume(app);
    const kept = openLocalGame(app, level);
    const gate = localGate(app, level);
    const web = await webFrontEnd({ port: Number(port) });
    await web.serve(app, gate);
    const minutes = startMinutes(app);
    console.log(`Open ${web.url} in a browser, and tap the map. Ctrl+C saves and stops.`);
    if (kept) console.log(english(kept));
    await signal;
    await web.close();
    minutes.stop();
  } finally {
    await app.close();
  }
}
