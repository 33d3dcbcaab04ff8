// Draws the pictures of the README and the guides. Scripted players play a season through the bot's own buttons.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pino } from "pino";
import { openApp } from "../src/app.ts";
import { handlers } from "../src/cli/handlers.ts";
import { localContext } from "../src/commands/local/context.ts";
import type { Options } from "../src/commands/plumbing/command.ts";
import { findCommand, findControl, runCommand, runControl } from "../src/commands/plumbing/dispatch.ts";
import { seededRandom } from "../src/computer/random.ts";
import { NOWHERE } from "../src/delivery/channels.ts";
import { HOUR } from "../src/game/vocabulary.ts";
import { english } from "../src/language/markup.ts";
import type { Button, Message } from "../src/language/message.ts";
import { ENGLISH, spansOf } from "../src/language/wording.ts";
import { packagePath } from "../src/runtime/paths.ts";
import { tick } from "../src/schedule/tick.ts";
import type { Person } from "../src/season/view.ts";
import { messagePicture } from "./message-picture.ts";

const DAYS = 10;
const players = "Ana Bo Cy Dee Eli Fay Gus Hal Ivy Jo Kit"
  .split(" ")
  .map((name, index) => ({ id: `${index + 1}`, name }));
const [ana] = players as [Person];

let now = Date.parse("2027-01-03T12:00:00Z");
const posts: Message[] = [];
const folder = mkdtempSync(join(tmpdir(), "gridremix-pictures-"));
const channels = { ...NOWHERE, send: async (_: string, message: Message) => String(posts.push(message)) };
const app = openApp({ folder, channels, log: pino({ level: "warn" }), now: () => now, throttled: false });
app.queues.pins.stop();

async function run(user: Person, name: string, options: Options = {}): Promise<Message> {
  return (await runCommand(localContext(app, user), findCommand(handlers, name), options)).message;
}

async function press(user: Person, { rows = [] }: Message, wanted: number | RegExp): Promise<Message> {
  const buttons = rows.filter(Array.isArray).flat() as Button[];
  const { id } = (
    typeof wanted === "number" ? buttons[wanted] : buttons.find(({ label }) => wanted.test(english(label)))
  ) as Button;
  const { message } = await runControl(localContext(app, user), findControl(handlers, id), id);
  await app.settled();
  return message;
}

await run(ana, "season start", { name: "Simulated season", players: 12, rules: "fair" });
for (const player of players) await press(player, await run(player, "join"), 0);
const random = seededRandom(4);
for (let day = 1; day <= DAYS; day++) {
  for (const player of players) {
    now += 2 * HOUR;
    await tick(app);
    if (player === ana && day > DAYS - 2) continue;
    let panel = await run(player, "play");
    while (panel.rows?.some((row) => !Array.isArray(row)))
      panel = await press(player, panel, random() < 0.8 ? 0 : 1);
    await press(player, panel, 0);
  }
  now += 2 * HOUR;
}

function save(name: string, data: Buffer | undefined): void {
  if (!data) throw new Error(`${name} was not drawn`);
  writeFileSync(packagePath(`docs/images/${name}`), data);
}

const post = posts.findLast(
  ({ text, pings }) => english(text).includes("Used a boom") && pings?.length === 1,
) as Message;
const spans = spansOf(post.text, ENGLISH).map((span) =>
  "refer" in span ? { own: `@${players[Number(span.id) - 1]?.name}` } : span,
);
save("post.png", await messagePicture({ ...post, text: { spans } }));
save("play.png", await messagePicture(await run(ana, "play")));
const spectator = { id: "99", name: "Spectator" };
const looks: [string, string, Options?][] = [
  ["board.png", "board"],
  ["shop.png", "shop"],
  ["rules.png", "rules"],
  ["freeze.png", "rules", { topic: "freeze" }],
  ["leaderboard.png", "leaderboard"],
  ["timelapse.gif", "timelapse"],
];
for (const [name, command, options] of looks)
  save(name, (await run(spectator, command, options)).files?.[0]?.data);
await press(ana, await run(ana, "season end"), /Confirm/);
save(
  "podium.png",
  posts.findLast(({ text, files }) => english(text).startsWith("🏆") && files?.length)?.files?.[0]?.data,
);

await app.close();
rmSync(folder, { recursive: true });
