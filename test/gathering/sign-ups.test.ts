import { expect, test } from "vitest";
import { DAY, HOUR } from "../../src/game/vocabulary.ts";
import { Table } from "../support/table.ts";
import { crowd, gathering, idsOf, KICK_OFF, pingsOf } from "./support.ts";

const ROLE = "77";

test("one post says when it starts and who is in, and every way in signs up", async () => {
  const { table, opened } = await gathering([]);
  const [ana, bo, cy] = ["Ana", "Bo", "Cy"].map((name) => table.person(name));
  expect(opened.text).toContain(`It starts <t:${KICK_OFF / 1000}:f>`);
  expect(table.board.rows.flat().map(({ label }) => label)).toEqual(["Sign up", "Withdraw", "Practice"]);
  await ana.press(table.board, "Sign up");
  await bo.run("play");
  await cy.run("join", { block: 3 });
  await ana.run("join");
  expect(table.board.text).toContain("**3 signed up:** Cy, Bo and Ana");
  expect((await bo.run("status")).text).toContain("You are signed up");

  await bo.press(table.board, "Withdraw");
  expect(table.board.text).toContain("**2 signed up:** Cy and Ana");
  expect((await bo.press(table.board, "Withdraw")).text).toContain("aren't signed up");
  expect([table.posts, table.pinned.size, table.state.players]).toEqual([[], 1, []]);
});

test("`role` decides who may sign up", async () => {
  const { table } = await gathering([], { role: "55" });
  expect((await table.person("Ana").run("join")).refused).toBe(true);
  await table.person("Bo", { roleIds: ["55"] }).run("join");
  expect(table.board.text).toContain("**1 signed up:** Bo");
});

test("until the kick-off, moderators announce and change rules and dates, but seat nobody", async () => {
  const { table, mod } = await gathering();
  await mod.run("season announce", { text: "Bring friends" });
  await mod.run("season rule", { name: "turns", value: "3" });
  await mod.run("season deadline", { days: 5 });
  await mod.run("season kickoff", { starts: "in 4 days" });
  expect(table.posts).toHaveLength(4);
  for (const refused of [await mod.run("season pause"), await mod.run("season edit", { line: "x: join 1" })])
    expect(refused.text).toContain("hasn't started yet");
  expect((await mod.run("season start", { name: "Other" })).text).toContain(
    "is taking sign-ups. Call it off",
  );

  await table.pass(4 * DAY - 1000);
  expect(table.matching("has started")).toEqual([]);
  await table.pass(1000);
  expect(table.view().season).toMatchObject({ startedAt: table.now, endsAt: table.now + 5 * DAY });
  expect(table.state.settings.turns).toBe(3);
  expect((await mod.run("season undo")).text).toContain("nothing to undo");
  expect((await mod.run("season kickoff", { starts: "in 1 day" })).text).toContain("has started already");
});

test("calling it off tells those who signed up, and leaves no season, pin or role", async () => {
  const { table, mod, people } = await gathering(undefined, { grant: ROLE });
  await mod.confirm("season end");
  expect(table.posts).toMatchObject([{ text: expect.stringContaining("called off"), pings: idsOf(people) }]);
  expect([table.pinned.size, table.roles.get(ROLE).size]).toEqual([0, 0]);
  expect((await mod.run("season status")).refused).toBe(true);
});

test("a Confirm to call it off does nothing once it has started", async () => {
  const { table, mod } = await gathering();
  const question = await mod.run("season end");
  await table.pass(2 * DAY);
  expect((await mod.press(question, "Confirm")).text).toContain("has started already");
});

test("with fewer than two it waits, tells the moderators once, and starts with the second", async () => {
  const { table, mod } = await gathering(["Ana"]);
  await mod.run("season bots", { count: 2 });
  expect((await mod.run("season kickoff", { starts: "now" })).text).toContain("takes two people");
  await table.pass(2 * DAY);
  await table.restart(HOUR);
  expect(table.posts).toMatchObject([{ text: expect.stringContaining("only one person"), pings: [mod.id] }]);
  await table.person("Bo").run("join");
  expect(table.view().season).toMatchObject({ gathering: false, endsAt: table.now + 28 * DAY });
});

test("the 241st is told that the board is full, before the kick-off and after it", async () => {
  const { table, mod, people } = await gathering(crowd(240));
  const late = table.person("Late");
  expect((await late.run("join")).text).toContain("The board is full");
  await mod.run("season kickoff", { starts: "now" });
  expect(pingsOf(table.posts)).toEqual(idsOf(people));
  expect((await late.run("join")).text).toMatch(/^The board is full.*go to latecomers/);
  await table.pass(3 * DAY);
  expect((await late.run("join", { block: 1 })).text).toContain("You joined");
});

test("a full board advises adding blocks only if it can grow", async () => {
  for (const [players, advice] of [
    [4, "! expand"],
    [240, "can grow no larger"],
  ]) {
    const table = new Table();
    const [mod] = await table.season(["Ana", "Bo"], { players });
    await mod.edit("open all");
    expect((await table.person("Cy").run("join")).text).toContain(advice);
    expect((await mod.run("season bots", { count: 1 })).text).toContain(advice);
  }
});

test("players have the `grant` role from signing up or joining until they leave or it is over", async () => {
  const { table, mod, people } = await gathering(["Ana", "Bo", "Cy", "Di"], { grant: ROLE });
  const [ana, bo, cy, di] = people;
  const holders = () => [...table.roles.get(ROLE)].sort();
  await di.press(table.board, "Withdraw");
  expect(holders()).toEqual(idsOf([ana, bo, cy]));
  await table.pass(2 * DAY);
  for (const person of [ana, bo, di]) await person.run("join", { block: 1 });
  await mod.confirm("season kick", { player: bo });
  expect(holders()).toEqual(idsOf([ana, cy, di]));
  await mod.confirm("season undo");
  expect(holders()).toEqual(idsOf(people));

  await mod.run("season roles", { grant: "78" });
  expect([holders(), table.roles.get("78").size]).toEqual([[], 4]);
  await mod.confirm("season end");
  expect(table.roles.get("78").size).toBe(0);
});

test("`grant` has the winner's role's checks, no second job, and one warning when it fails", async () => {
  const { table, mod } = await gathering([], { grant: ROLE });
  for (const option of ["role", "winner", "moderators"])
    expect((await mod.run("season roles", { [option]: ROLE })).text).toContain("no other job");
  table.roleObstacles.set(ROLE, "above-bot");
  expect((await mod.run("season roles", { grant: ROLE })).text).toContain("can't give <@&77> to the players");
  for (const name of crowd(3)) await table.person(name).run("join");
  expect(table.matching("couldn't pass on")).toHaveLength(1);

  table.roleObstacles.clear();
  await mod.run("season roles", { grant: ROLE });
  expect(table.roles.get(ROLE).size).toBe(3);
});

test("Manage Server changes or clears the moderators' role, and its members can't", async () => {
  const table = new Table();
  const [mod] = await table.season(["Ana", "Bo"], { moderators: "5" });
  const [old, next] = ["5", "6"].map((role) => table.person("Helper", { roleIds: [role] }));
  const mayModerate = async (person) => !(await person.run("season status")).refused;
  expect((await old.run("season roles", { moderators: "6" })).refused).toBe(true);
  await mod.run("season roles", { moderators: "6" });
  expect([await mayModerate(old), await mayModerate(next)]).toEqual([false, true]);
  await mod.run("season roles", { moderators: "1" });
  expect(await mayModerate(next)).toBe(false);
});

test("an overdue season's post says what it waits for, and the sign-up that starts it is told so", async () => {
  const { table, ana } = await gathering(["Ana"]);
  expect((await ana.run("leaderboard")).text).toContain("It starts <t:");
  await table.pass(3 * DAY);
  expect(table.board.text).toContain("as soon as two people");
  const bo = table.person("Bo");
  const reply = await bo.run("join");
  expect(reply.text).toContain("has started");
  expect((await bo.press(reply, "Play")).text).toContain("You joined");
});

test("a move before one's first Play says where one stands, not to join", async () => {
  const { table, ana } = await gathering();
  expect((await ana.run("claim", { tile: "G3" })).text).toContain("You are signed up");
  await table.pass(2 * DAY);
  expect((await ana.run("remix", { moves: "pass" })).text).toBe((await ana.run("status")).text);
});
