import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { markdown, plain } from "../../src/language/markup.ts";
import { readDatabase } from "../../src/runtime/database.ts";
import { packagePath } from "../../src/runtime/paths.ts";
import { castOf } from "../../src/season/cast.ts";
import { recentHeadlines } from "../../src/store/headlines.ts";
import { waitingMembers } from "../../src/store/members.ts";
import { wordHeadline } from "../../src/text/notices/index.ts";
import { temporaryFolder } from "../support/folder.ts";
import { fixture } from "../support/play.ts";
import { Table } from "../support/table.ts";

// What earlier releases stored as sentences. The expected text is what they showed.

const expected = JSON.parse(fixture("releases/1.1.0-news/expected.json"));
const [MOD, ANA, BO, THE, , CY] = Object.keys(expected.people);

/** Ana changed her nickname, and news now follows that. */
const renamed = (text) => text.replaceAll("Ana Old", "Ana \\[New\\]");

function copyOf(release) {
  const folder = temporaryFolder();
  copyFileSync(packagePath(`test/fixtures/releases/${release}/gridremix.db`), join(folder, "gridremix.db"));
  return folder;
}

/** Its posts go on waiting, until `lacking` is cleared. */
function open(release = "1.1.0-news") {
  const table = new Table({ folder: copyOf(release) });
  table.now = expected.now;
  for (const channel of ["10", "11", "12"]) table.lacking.set(channel, ["Send Messages"]);
  return table;
}

function news({ app: { db } }, markup = markdown, id = 1) {
  const cast = castOf(db, { id, guildId: "1" });
  return recentHeadlines(db, id, { limit: 1000 }).map(({ headline }) =>
    markup(wordHeadline(headline, cast), "en"),
  );
}

async function boardPosts(table) {
  table.lacking.clear();
  await table.restart();
  return table.posts
    .filter(({ channelId }) => channelId === "10")
    .map(({ text, pings = [], rows }) => ({
      text,
      pings,
      buttons: rows.flat().map(({ id, label }) => `${id} ${label}`),
    }));
}

async function forget(table, id) {
  const person = table.person(expected.people[id] ?? "Someone", { id });
  await person.press(await person.press(await person.run("privacy"), "Forget me"), "Confirm");
}

test.each(["1.0.0", "1.1.0"])("every headline of %s reads as it was stored", (release) => {
  const { $client: old } = readDatabase(copyOf(release));
  const rows = old.prepare("SELECT seasonId, text FROM headlines ORDER BY seasonId, id DESC").all();
  old.close();
  const table = open(release);
  const seasons = [...new Set(rows.map(({ seasonId }) => seasonId))];
  expect(rows).not.toEqual([]);
  expect(seasons.flatMap((id) => news(table, markdown, id))).toEqual(rows.map(({ text }) => text));
});

test("news, waiting posts, a dropped queue and what players were owed are as 1.1.0 left them", async () => {
  const table = open();
  expect(news(table)).toEqual(expected.news.map(({ text }) => renamed(text)));
  expect(news(table, plain).filter((text) => !text.startsWith("📣") && /\*\*|\\|<t:/.test(text))).toEqual([]);
  expect(
    waitingMembers(table.app.db, 1).map(({ playerId, reminderDue, grants }) => ({
      playerId,
      owed: grants + reminderDue,
    })),
  ).toEqual(expected.owed);
  expect((await table.person("the", { id: THE }).run("status")).text).toContain(expected.dropped);
  expect(await boardPosts(table)).toEqual(expected.posts);
});

test("a post whose send was uncertain is found, though its player was forgotten since", async () => {
  const table = open();
  await forget(table, BO);
  table.history = [{ id: "77", text: expected.uncertain, buttonIds: [] }];
  const sent = (await boardPosts(table)).map(({ text }) => text);
  const number = Number(/#(\d+)/.exec(expected.uncertain)[1]);
  expect(sent.filter((text) => text.includes(`**Remix #${number}**`))).toEqual([]);
  expect(sent.filter((text) => text.includes(`**Remix #${number + 2}**`))).toHaveLength(1);
});

test("Forget me takes a name out of them, and leaves every other word", async () => {
  const table = open();
  for (const id of [ANA, MOD]) await forget(table, id);
  const without = (text) =>
    text.replace(new RegExp(`Ana Old|Ana \\\\\\[New\\\\\\]|Head\\\\_Mod|<@${ANA}>`, "g"), "Unnamed player");
  expect(news(table)).toEqual(expected.news.map(({ text }) => without(text)));
  const posts = await boardPosts(table);
  expect(posts.map(({ text }) => text).join("\n")).toBe(
    without(expected.posts.map(({ text }) => text).join("\n")),
  );
});

test("the bot's words, a title and a moderator's words survive a namesake's going", async () => {
  const table = open();
  for (const id of [THE, CY]) await forget(table, id);
  const posts = await boardPosts(table);
  const text = [...news(table), ...posts.map((post) => post.text)].join("\n");
  expect(text).not.toMatch(/\*\*(the|Cy)\*\*/);
  for (const kept of [
    "moved the channels",
    "**Well done** Cy and the rest",
    "Reason: Cy \\*asked\\* for it, so did the rest",
  ])
    expect(text).toContain(kept);
});
