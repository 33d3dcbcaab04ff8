import { expect, test } from "vitest";
import { DAY, HOUR } from "../../src/game/vocabulary.ts";
import { START, Table, upload } from "../support/table.ts";

const FAIR = [
  "bolt.reach 12",
  "reload 48",
  "mercy 18",
  "freeze.hours 8",
  "rejoin on",
  "truce.hours 72",
  "calm.hours 48",
];
const ruleLines = async (mod) =>
  (await mod.run("season export")).files[0].data.toString().match(/(?<=^! rule ).*/gm) ?? [];
const unlocks = (table) => table.matching("🔓").map(({ at }) => (at - START) / DAY);
const passDays = async (table, days) => {
  for (let step = 0; step < 2 * days; step++) await table.pass(DAY / 2);
};

test.each([
  [28, FAIR],
  [0, FAIR.filter((line) => !line.startsWith("mercy"))],
])("the fair rules over %i days are chosen at the start, or by the button after it", async (days, lines) => {
  const table = new Table();
  const [first, second] = ["1", "2"].map((guildId) => table.person("Mod", { moderator: true, guildId }));
  const options = { name: "Winter", pace: "free", players: 8, days };
  expect((await first.run("season start", { ...options, rules: "fair" })).buttons).toEqual([]);
  expect((await ruleLines(first)).slice(2)).toEqual(lines);

  const reply = await second.run("season start", options);
  expect(reply.text).toContain("I recommend the fair rules");
  expect((await ruleLines(second)).slice(2)).toEqual([]);
  expect((await second.press(reply, "Switch to fair rules")).text).toContain("Rules: fair");
  await second.press(reply, "Switch to fair rules");
  expect((await ruleLines(second)).slice(2)).toEqual(lines);
  expect(table.matching("set the rules to **fair**")).toHaveLength(1);
});

test("the calendar brings each unlock by its share, the last at half time, as a rule line", async () => {
  const table = new Table();
  const [mod] = await table.season(["Ana", "Bo"], { features: "gradual", days: 25 });
  await passDays(table, 14);
  expect(unlocks(table)).toEqual([1.5, 3, 4.5, 7.5, 12.5]);
  expect((await ruleLines(mod)).slice(-2)).toEqual(["unlock.bolt 3", "unlock.nuke 3"]);
});

test("a pause and a moved deadline move an unlock, and a moderator's own rule keeps it off the calendar", async () => {
  const table = new Table();
  const [mod] = await table.season(["Ana", "Bo"], { features: "standard", days: 10 });
  await mod.edit("rule unlock.nuke 900");
  await mod.run("season pause");
  await table.pass(2 * DAY);
  await mod.run("season resume");
  await mod.run("season deadline", { days: 8 });
  await passDays(table, 7);
  expect(unlocks(table)).toEqual([6]);
  expect(table.state.settings).toMatchObject({ "unlock.bolt": 3, "unlock.nuke": 900 });
  await mod.confirm("season end");
  await mod.run("season again");
  await table.pass(9 * DAY);
  expect(table.state.settings).toMatchObject({ "unlock.bolt": 1, "unlock.nuke": 900 });
});

test("an undo can pass the calendar's rule lines, which come back with the next entry", async () => {
  const table = new Table();
  const [mod, ana] = await table.season(["Ana", "Bo"], { features: "standard", days: 4 });
  await ana.remix("claim G1");
  await table.pass(2 * DAY);
  for (let undos = 0; undos < 3; undos++) await mod.confirm("season undo");
  expect(table.state).toMatchObject({ remix: 2, settings: { "unlock.bolt": 600 } });
  await ana.remix("claim G2");
  expect(table.state.settings["unlock.bolt"]).toBe(4);
});

test("without an end date, and in a season of 1.0.0, unlocks come by remix alone", async () => {
  const table = new Table();
  await table.season(["Ana", "Bo"], { features: "standard", days: 0 });
  await table.season(["Ana", "Bo"], { features: "standard" }, "2");
  table.app.db.$client.exec("UPDATE seasons SET plannedDays = NULL WHERE guildId = '2'");
  await table.pass(20 * DAY);
  expect(unlocks(table)).toEqual([]);
});

test("the next season has the last one's channels, rules and roles, and tells its players once", async () => {
  const table = new Table();
  const roles = { moderators: "77", winner: "88" };
  const options = { name: "Season 2", features: "standard", days: 4, rules: "fair", ...roles };
  const [mod, ana, bo, cy] = await table.season(["Ana", "Bo", "Cy"], options);
  await mod.edit("rule turns 4");
  await mod.run("season roles", { role: "99" });
  await mod.run("season feed", { pictures: "board" });
  await mod.confirm("season kick", { player: cy });
  const { settings } = table.state;
  expect((await mod.run("season again")).text).toContain("still running");
  await passDays(table, 4);

  const [podium] = table.matching("🥇 **<@");
  expect((await ana.press(podium, "Next season")).refused).toBe(true);
  expect((await mod.press(podium, "Next season")).text).toContain("**Season 3** has started");
  expect(table.state.settings).toEqual(settings);
  expect(table.view().season).toMatchObject({
    ...{ boardChannelId: "10", newsChannelId: "11", pictures: "board", endsAt: table.now + 4 * DAY },
    ...{ moderatorRoleId: "77", winnerRoleId: "88", joinRoleId: "99" },
  });
  expect((await mod.press(podium, "Next season")).text).toContain("still running");
  expect(table.matching("You played last time")).toMatchObject([{ pings: [ana.id, bo.id] }]);

  await mod.confirm("season end");
  expect((await mod.press(podium, "Next season")).text).toContain("an earlier season");
  expect((await mod.run("season again", { name: "Spring" })).text).toContain("**Spring** has started");
  await mod.confirm("season end");
  expect((await mod.run("season again")).text).toContain("**Spring 2** has started");
});

test("joining can take a role, until @everyone is named", async () => {
  const table = new Table();
  const [mod] = await table.season([], { role: "55" });
  const [member, stranger] = [table.person("Ana", { roleIds: ["55"] }), table.person("Bo")];
  for (const options of [{}, { block: 2 }])
    expect((await stranger.run("join", options)).text).toContain("members with <@&55>.");
  expect((await member.run("join", { block: 1 })).refused).toBe(false);
  await mod.run("season roles", { role: "1" });
  expect((await stranger.run("join", { block: 2 })).refused).toBe(false);
});

test("a time zone is named in the reply, and an abbreviation never runs on a stranger's clock", async () => {
  const table = new Table();
  const mod = table.person("Mod", { moderator: true });
  expect((await mod.run("season start", { name: "Winter", timezone: "Kyiv" })).text).toContain("Europe/Kyiv");
  expect((await mod.run("season rule", { name: "timezone", value: "BST" })).text).toContain(
    "Which do you mean",
  );
  expect(table.state.settings.timezone).toMatch(/Kyiv|Kiev/);
});

test("there is one last day however often it is paused, and no boost is promised after it", async () => {
  const table = new Table();
  const [mod] = await table.season(["Ana", "Bo"], { days: 7 });
  await passDays(table, 6);
  for (let pauses = 0; pauses < 2; pauses++) {
    await mod.run("season pause");
    await table.pass(HOUR);
    await mod.run("season resume");
  }
  expect(table.matching("Last day!")).toHaveLength(1);
  expect(table.matching("boost is over")).toEqual([]);
  expect((await mod.run("season status")).text).not.toContain("Next boost");
});

test("a pause still counts when the season was ended during it, and the end is undone", async () => {
  const table = new Table();
  const [mod] = await table.season(["Ana", "Bo"], { days: 5 });
  await table.pass(DAY);
  await mod.run("season pause");
  await table.pass(10 * DAY);
  await mod.confirm("season end");
  await table.pass(2 * DAY);
  await mod.confirm("season undo");
  await mod.run("season resume");
  expect(table.view().season.endsAt).toBe(table.now + 4 * DAY);
});

test("naming @everyone as moderators names nobody, and one that 1.1.0 stored isn't handed on", async () => {
  const table = new Table();
  const [mod, ana] = await table.season(["Ana"], { moderators: "1" });
  expect((await ana.run("season pause")).refused).toBe(true);
  const [file] = (await mod.run("season export")).files;
  table.app.db.$client.exec("UPDATE seasons SET moderatorRoleId = '1'");
  await ana.confirm("season end");
  await mod.run("season again");
  expect((await ana.run("season pause")).refused).toBe(true);
  await mod.confirm("season end");
  await mod.run("season import", { file: upload("record.txt", file.data), moderators: "1" });
  expect(table.view().season).toMatchObject({ id: 3, moderatorRoleId: null });
});
