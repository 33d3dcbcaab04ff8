import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { App } from "../app.ts";
import { newGameHandlers } from "../commands/local/new-game.ts";
import { fullName } from "../commands/plumbing/command.ts";
import type { Handlers } from "../commands/plumbing/dispatch.ts";
import type { ComputerLevel } from "../computer/levels/index.ts";
import { type Channels, NOWHERE } from "../delivery/channels.ts";
import { isPinnedBoard } from "../delivery/pinned.ts";
import type { Outgoing } from "../language/message.ts";
import { resume } from "../schedule/tick.ts";
import { Screen } from "./screen.ts";
import { Session } from "./session.ts";

const GUIDE = `Type a choice's number, or a command as on Discord: /attack G3, /remix claim G3; claim H3, /board, /help.
/new starts a new game, /claim ? lists what fits, /as NAME changes seat, and /quit saves and leaves.
`;

/** Posts are collected to be printed. The pinned board has no place in a scroll. */
function terminalChannels(posts: Outgoing[]): Channels {
  return {
    ...NOWHERE,
    // What was printed can't be changed.
    edit: async (_channelId, _id, message) => (isPinnedBoard(message) ? { pinned: true } : "gone"),
    async send(_channelId, message) {
      if (!isPinnedBoard(message)) posts.push(message);
      return randomUUID();
    },
  };
}

/** The app needs the channels before the front end can be handed the app. */
export function terminalFrontEnd(level?: ComputerLevel): {
  channels: Channels;
  play(app: App, handlers: Handlers): Promise<void>;
} {
  const posts: Outgoing[] = [];
  return { channels: terminalChannels(posts), play: (app, handlers) => play(app, handlers, posts, level) };
}

async function play(app: App, shared: Handlers, posts: Outgoing[], level?: ComputerLevel): Promise<void> {
  const own = newGameHandlers(level);
  const handlers = {
    commands: [...own.commands, ...shared.commands],
    controls: [...own.controls, ...shared.controls],
  };
  const { stdin, stdout, env } = process;
  const color = env.FORCE_COLOR ? env.FORCE_COLOR !== "0" : stdout.isTTY && stdout.hasColors();
  const screen = new Screen(stdout, join(app.folder, "pictures"), color);
  const session = new Session(app, handlers, screen, posts);
  screen.print(GUIDE);
  await resume(app);
  await session.begin(level);

  const names = handlers.commands.map((command) => `/${fullName(command)}`);
  const completer = (typed: string): [string[], string] => [
    names.filter((name) => name.startsWith(typed)),
    typed,
  ];
  const prompt = createInterface({ input: stdin, output: stdin.isTTY ? stdout : undefined, completer });
  let open = true;
  prompt.on("close", () => {
    open = false;
  });
  const ask = (): void => {
    prompt.setPrompt(`${session.seat.name}> `);
    if (open) prompt.prompt();
  };
  ask();
  for await (const typed of prompt) {
    const line = typed.trim().replace(/^／/, "/");
    if (/^\/?(quit|exit)$/i.test(line)) break;
    if (line && !stdin.isTTY) screen.print(`${session.seat.name}> ${line}`);
    if (line) await session.enter(line);
    ask();
  }
  prompt.close();
}
