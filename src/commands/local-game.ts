import { randomUUID } from "node:crypto";
import type { App } from "../app.ts";
import type { ComputerLevel } from "../computer/levels/index.ts";
import { DEFAULT_UPLOAD_LIMIT } from "../delivery/channels.ts";
import { waitOf } from "../game/pace.ts";
import { livingPlayers } from "../game/state.ts";
import { plain } from "../language/markup.ts";
import { say } from "../language/text.ts";
import { ENGLISH } from "../language/wording.ts";
import { transact } from "../runtime/transaction.ts";
import { urgeComputers } from "../season/computers.ts";
import { isComputer } from "../season/players.ts";
import type { Person, SeasonView } from "../season/view.ts";
import { latestView } from "./access.ts";
import type { Context } from "./plumbing/command.ts";
import { runCommand } from "./plumbing/dispatch.ts";
import { bots } from "./season/bots.ts";
import { start } from "./season/start.ts";

// The season of `gridremix play`, in a terminal or a browser: one person against the computer.

export const LOCAL_GUILD = "terminal";
export const LOCAL_LOCALE = ENGLISH;
export const LOCAL_PLAYER: Person = { id: "player", name: plain(say("local.player"), LOCAL_LOCALE) };

const OPPONENTS = 3;
/** Six blocks fit a terminal of 80 columns. */
const LOCAL_SEASON = { pace: "free", features: "everything", players: 6, days: 0 };

/** Whoever plays here is a moderator too. */
export function localContext(app: App, user = LOCAL_PLAYER): Context {
  const request = {
    id: randomUUID(),
    guildId: LOCAL_GUILD,
    channelId: "board",
    user,
    locale: LOCAL_LOCALE,
    managesServer: true,
    roleIds: [],
    uploadLimit: DEFAULT_UPLOAD_LIMIT,
  };
  return { app, request };
}

export function localView(app: App): SeasonView | undefined {
  return latestView(localContext(app));
}

/** Does nothing while one is running. */
export async function startLocalSeason(app: App, place: "terminal" | "browser" = "browser"): Promise<void> {
  const name = plain(say(`local.title.${place}`), LOCAL_LOCALE);
  await runCommand(localContext(app), start, { ...LOCAL_SEASON, name });
}

/** Set up as `startLocalSeason` does it. Whoever starts a season of their own also chooses its players. */
function isLocalSetup({ season, state }: SeasonView): boolean {
  return season.endsAt === null && state.board.blocks.length === LOCAL_SEASON.players;
}

/** Call it after whatever the person did. It resolves when it is their turn again. */
export async function playOpponents(app: App, level?: ComputerLevel): Promise<void> {
  // The opponents arrive after the first person, who so has the pick of the board.
  const joined = localView(app);
  if (joined?.looks.size === 1 && isLocalSetup(joined))
    await runCommand(localContext(app), bots, { count: OPPONENTS, level });

  // On Discord another person would end a freeze by remixing. Here nobody will, so the computers play on.
  for (let lastSeq = -1; ; ) {
    await app.settled();
    const view = localView(app);
    if (!view || view.seq === lastSeq) return;
    lastSeq = view.seq;
    const waits = livingPlayers(view.state)
      .filter(({ id }) => !isComputer(id))
      .map((player) => waitOf(view.state, player, view.now));
    if (waits.length === 0 || waits.some((wait) => !wait || wait.code === "cooldown")) return;
    transact(app, (tx) => urgeComputers(tx, view));
  }
}
