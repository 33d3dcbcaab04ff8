import { expect, test } from "vitest";
import { DAY } from "../../src/game/vocabulary.ts";
import { Table } from "../support/table.ts";

test("an undo shows names and remix numbers, announces its reason and tells the players", async () => {
  const table = new Table();
  const [mod, ana, bo] = await table.season();
  await ana.remix("claim G1");
  await mod.edit(`points ${bo.id} 5`);
  const question = await mod.run("season undo", { count: 2, reason: "a *misclick*: sorry" });
  await table.restart();
  await mod.press(question, "Confirm");
  const [post] = table.matching("undid 2 entries");
  for (const { text } of [question, post]) {
    expect(text).toContain(
      "Reason: a \\*misclick\\*: sorry\n• Raised Bo's points by 5\n• #3 · **Ana**: `claim G1`",
    );
    expect(text.replace(/<@\d+>/, "")).not.toMatch(/\d{19}/);
  }
  expect(post).toMatchObject({
    pings: [ana.id],
    text: expect.stringContaining("your remix #3 is cancelled"),
  });
  expect(table.matching("**Remix #3**")).toEqual([]);
});

test("a kick tells two Sams apart, gives its reason, and tells the player that they were removed", async () => {
  const table = new Table();
  const [mod, , sam] = await table.season(["Sam", "Sam", "Cy"]);
  const question = await mod.run("season kick", { player: sam, reason: "second account" });
  expect(question.text).toContain(`**Sam (2)** (<@${sam.id}>)`);
  await mod.press(question, "Confirm");
  expect(table.matching("Reason: second account")).toMatchObject([{ pings: [sam.id] }]);
  expect((await sam.run("join")).text).toContain("removed");
  expect((await mod.press(question, "Confirm")).refused).toBe(true);
});

test("/season players lists the idle first, and its menu kicks anyone, computers too", async () => {
  const table = new Table();
  const [mod, ana, , cy] = await table.season(["Ana", "Bo", "Cy"]);
  await mod.run("season bots", { count: 1 });
  await cy.confirm("forfeit");
  await table.pass(4 * DAY);
  await ana.remix("pass");
  const list = await mod.run("season players");
  expect(list.text).toMatch(
    /4 players, 1 never played, 0 away\n💤 \*\*Bo\*\*.*\n• \*\*Ana\*\*.*\n• \*\*Pixel.*\n• \*\*Cy\*\* · left/,
  );
  await mod.press(await mod.pick(list, /Pixel/), "Confirm");
  expect((await mod.run("season players")).text).toContain("🤖** · removed");
  expect((await ana.pick(list, "Bo")).refused).toBe(true);
});

test("whoever is out hears of it when a moderator turns rejoin on, with a button", async () => {
  const table = new Table();
  const [mod, , bo, cy] = await table.season(["Ana", "Bo", "Cy"]);
  await mod.edit("tile I1..N6 free");
  await mod.confirm("season kick", { player: cy });
  await mod.run("season rule", { name: "rejoin", value: "on" });
  await mod.run("season rule", { name: "rules", value: "fair" });
  const posts = table.matching("There is a way back");
  expect(posts).toMatchObject([{ pings: [bo.id] }]);
  expect((await bo.press(await bo.press(posts[0], "Rejoin"), /^Take/)).text).toContain("You joined");
});

test("the pace changes in one step and one post, and the status says in words only what differs", async () => {
  const table = new Table();
  const [mod] = await table.season();
  expect(mod.suggest("season rule", "value", "h", { name: "pace" })[0].value).toBe("hourly");
  expect((await mod.run("season rule", { name: "pace", value: "slow" })).text).toContain(
    "daily, hourly or free",
  );
  const before = table.posts.length;
  await mod.run("season rule", { name: "Pace", value: "Hourly" });
  expect(table.posts.slice(before)).toHaveLength(1);
  await mod.edit("rule price.boom 9");
  const { text } = await mod.run("season status");
  expect(text).toMatch(/one remix every hour, saving up to 6.*A boom costs 9 points\.$/s);
  expect(text).not.toMatch(/cooldown|price.nuke/);
  await mod.run("season rule", { name: "pace", value: "free" });
  expect(table.state.settings).toMatchObject({ cooldown: 0, bank: 1, alternate: true });
});

test("an announcement keeps its bold, links and mentions, and pings nobody", async () => {
  const table = new Table();
  const [mod, ana] = await table.season();
  const text = `**Final week!** [Rules](https://example.org/a_b) <@${ana.id}> <#10> @everyone`;
  await mod.run("season announce", { text });
  expect(table.posts.at(-1)).toMatchObject({ text: `📣 **Mod:** ${text}`, pings: [] });
  await mod.run("season announce", { text: `||${"long ".repeat(60)}||` });
  expect((await ana.run("news")).text).toContain("long…||\n");
});

test.each([
  ["Ana's Cup / 2", "gridremix-Ana-s-Cup-2.txt"],
  ["../..", "gridremix-season-1.txt"],
])("the export of %s is %s", async (name, file) => {
  const [mod] = await new Table().season([], { name });
  expect((await mod.run("season export")).files[0].name).toBe(file);
});

test("the status says why a post waits", async () => {
  const table = new Table();
  const [mod, ana] = await table.season();
  table.app.channels.send = () => Promise.reject(new Error("Discord answers 503"));
  await ana.remix("pass");
  expect((await mod.run("season status")).text).toMatch(/1 post waiting.*failed.*Discord answers 503/);
  await table.restart();
  table.logged.length = 0;
  expect((await mod.run("season status")).text).toContain("0 posts waiting, 0 remixes queued.\n");
});
