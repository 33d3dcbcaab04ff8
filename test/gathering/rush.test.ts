import Database from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { databasePath } from "../../src/runtime/database.ts";
import { Child } from "../faults/child.ts";
import { boardsIn } from "../faults/support.ts";
import { CONDITIONS } from "../support/discord/network.ts";
import { StandIn } from "../support/discord/stand-in.ts";
import { PATIENCE_MS, waitFor } from "../support/discord/wait.ts";
import { temporaryFolder } from "../support/folder.ts";
import { crowd } from "./support.ts";

test("200 sign up in a rush, with a kill before, during and after the kick-off: one block and one ping each", async () => {
  const discord = await StandIn.start({ ackDeadlineMs: PATIENCE_MS, ...CONDITIONS });
  const folder = temporaryFolder();
  const server = discord.addServer();
  const channel = server.general;
  const mod = server.addMember("Mod", { manager: true });
  const people = crowd(200).map((name) => server.addMember(name));
  let bot = await new Child(discord, folder).ready();
  onTestFinished(async () => {
    await bot.kill();
    await discord.close();
  });
  /** `whileDown` has the database to itself. */
  async function killAndStart(whileDown = (_db) => undefined) {
    await bot.kill();
    expect(bot.errors).toEqual([]);
    discord.faults.clear();
    discord.forgetNonces();
    const db = new Database(databasePath(folder));
    const result = whileDown(db);
    db.close();
    bot = await new Child(discord, folder).ready();
    return result;
  }
  const deals = (db) => db.prepare("SELECT userId, block FROM signUps ORDER BY userId").all();

  await mod.run("season start", { name: "Rush", starts: "in 2 days" });
  const post = await channel.waitForMessage("Nobody has signed up");
  const answered = new Set();
  const signUp = async (person) => {
    if ((await person.press(post, "Sign up")).text.includes("You are signed up")) answered.add(person.id);
  };
  for (const person of people.slice(0, 150)) signUp(person).catch(() => undefined);
  await waitFor(() => answered.size >= 20, "the first answers");
  const stored = await killAndStart(deals);
  expect(stored.map(({ userId }) => userId)).toEqual(expect.arrayContaining([...answered]));
  await Promise.all(people.filter(({ id }) => !answered.has(id)).map(signUp));
  await channel.waitForMessage("200 signed up");

  // The start passes while the bot is down. Discord takes the first part of the post, and never answers.
  const unanswered = await killAndStart((db) => {
    const shift = 2 * 24 * 3_600_000;
    db.prepare("UPDATE seasons SET startedAt = startedAt - ?, endsAt = endsAt - ?, dueAt = 0").run(
      shift,
      shift,
    );
    return discord.faults.hold(channel.postRoute, { accepted: true });
  });
  await unanswered.waitForHits();
  await channel.waitForMessage("has started");
  const dealt = await killAndStart(deals);
  await waitFor(() => people.every(({ notifications }) => notifications.length > 0), "every ping");

  expect(await killAndStart(deals)).toEqual(dealt);
  const last = people.at(-1);
  const { block } = dealt.find(({ userId }) => userId === last.id);
  expect((await last.run("play")).text).toContain(`joined on block ${block}*`);
  await channel.waitForMessage("Remix #1");
  expect(new Set(dealt.flatMap((deal) => deal.block ?? [])).size).toBe(200);
  expect(people.map(({ notifications }) => notifications.length)).toEqual(Array(200).fill(1));
  expect([channel.matching("has started").length, boardsIn(channel).length]).toEqual([1, 1]);
}, 180_000);
