// Draws the README's picture of a quick game: one turn's message, in a game that scripted players play by its buttons.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pino } from "pino";
import { openApp } from "../src/app.ts";
import { handlers } from "../src/cli/handlers.ts";
import { LOCAL_GUILD, localContext } from "../src/commands/local/context.ts";
import type { Context } from "../src/commands/plumbing/command.ts";
import { findControl, runControl } from "../src/commands/plumbing/dispatch.ts";
import { seededRandom } from "../src/computer/random.ts";
import { NOWHERE } from "../src/delivery/channels.ts";
import { nextPlayer } from "../src/game/rounds.ts";
import { english } from "../src/language/markup.ts";
import type { Button, Message } from "../src/language/message.ts";
import type { Span } from "../src/language/text.ts";
import { ENGLISH, spansOf } from "../src/language/wording.ts";
import { packagePath } from "../src/runtime/paths.ts";
import { transact } from "../src/runtime/transaction.ts";
import { dealGame, type GameSetup } from "../src/season/quick/deal.ts";
import { type Person, viewSeason } from "../src/season/view.ts";
import { messagePicture } from "./message-picture.ts";

/** A powerup has just been used, a few rounds in. */
const SHOWN = /used a[\s\S]*Round [3-8] of 12.*→/;
const thread = { id: "20", parentId: "10" };
const people: GameSetup["people"] = [
  { id: "1", name: "Ana" },
  { id: "2", name: "Bo" },
  { id: "3", name: "Cy" },
];

const posts: Message[] = [];
const folder = mkdtempSync(join(tmpdir(), "gridremix-pictures-"));
const channels = { ...NOWHERE, send: async (_: string, message: Message) => String(posts.push(message)) };
const app = openApp({ folder, channels, log: pino({ level: "warn" }), throttled: false });

function inThread(user: Person): Context {
  return { app, request: { ...localContext(app, user).request, channelId: thread.id } };
}

async function pressFirst(user: Person, { rows = [] }: Message): Promise<Message> {
  const [{ id }] = rows[0] as [Button];
  return (await runControl(inThread(user), findControl(handlers, id), id)).message;
}

async function latestPost(): Promise<Message> {
  await app.settled();
  return posts.at(-1) as Message;
}

/** As Discord shows a mention and a countdown. */
function asShown(span: Span): Span {
  if ("refer" in span) return { own: `@${people.find(({ id }) => id === span.id)?.name}` };
  return "time" in span ? { own: "in 54 seconds" } : span;
}

const deal = { kind: "quick", guildId: LOCAL_GUILD, title: "Quick game 1", level: "normal" } as const;
const { season } = transact(app, (tx) =>
  dealGame(tx, { ...deal, people, computers: 1, seconds: 60, thread }, seededRandom(3)),
);
let post = await latestPost();
while (!SHOWN.test(english(post.text))) {
  const player = people.find(({ id }) => id === nextPlayer(viewSeason(app, season).state)) as Person;
  let panel = await pressFirst(player, post);
  while (!english(panel.text).includes("Published")) panel = await pressFirst(player, panel);
  post = await latestPost();
}

const spans = spansOf(post.text, ENGLISH).map(asShown);
writeFileSync(packagePath("docs/images/quick-game.png"), await messagePicture({ ...post, text: { spans } }));
await app.close();
rmSync(folder, { recursive: true });
