import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DAY } from "../../src/game/vocabulary.ts";
import { Table } from "../support/table.ts";

test("undoing five remixes, with a boom and an elimination, restores state, pictures and leaderboard exactly", async () => {
  const table = new Table({ drawn: true });
  const [mod, ana, bo, cy] = await table.season(["Ana", "Bo", "Cy"]);
  await mod.run("season feed", { pictures: "board" });
  await mod.edit("tile Q1..V6 free", `tile G1..H2 ${cy.id}`);
  await bo.remix("claim H5");
  const look = async () => {
    const replies = [
      await ana.run("board"),
      await ana.run("board", { remix: 4 }),
      await ana.run("leaderboard"),
      await ana.run("status"),
    ];
    const shown = [...replies, table.board].map(({ text, files }) => ({
      text,
      picture: files[0].data.toString("base64"),
    }));
    return { state: table.state, shown, news: (await ana.run("news")).text };
  };
  const before = await look();

  await ana.remix("claim G5; defend G5");
  await bo.remix("use drill G5");
  await ana.remix("use boom G1");
  await bo.remix("use freeze");
  await ana.remix("claim A7");
  expect(table.state.players[2].size).toBe(0);
  const oldFifth = table.matching("Remix #5")[0].files[0].data;

  const question = await mod.run("season undo", { count: 5 });
  expect(question.text).toContain("• #9 · **Ana**: `claim A7`\n• #8 · **Bo**: `use freeze`");
  await mod.press(question, "Confirm");
  const told = "↩️ A moderator's undo cancelled your remixes #5, #7 and #9, at no cost to you.";
  const status = before.shown[3];
  status.text = status.text.replace("\nPowerups:", `\n${told}\nPowerups:`);
  expect(await look()).toEqual(before);
  await table.restart();
  expect(await look()).toEqual(before);

  await cy.remix("claim G3");
  const newFifth = table.matching("**Remix #5**")[0].files[0].data;
  expect(table.matching("~~#5 · Ana~~ cancelled")).toHaveLength(1);
  expect(newFifth.equals(oldFifth)).toBe(false);
  expect((await ana.run("board", { remix: 5 })).files[0].data.equals(newFifth)).toBe(true);
  expect(
    readdirSync(join(table.folder, "archive/1/season-1")).filter((name) => name.startsWith("remix-00005")),
  ).toHaveLength(2);
});

test("an undo is refused if the season has moved on, or would reach the starting rules", async () => {
  const table = new Table();
  const [mod, ana] = await table.season();
  expect((await mod.run("season undo", { count: 3 })).text).toContain("at most 2 entries");
  const question = await mod.run("season undo");
  await ana.remix("pass");
  expect((await mod.press(question, "Confirm")).text).toContain("moved on");
  expect(table.state.remix).toBe(3);
});

test("an undo cancels unsent posts, turns queued remixes into drafts and wakes no computer player", async () => {
  const table = new Table();
  const [mod, ana] = await table.season(["Ana"]);
  await mod.run("season bots", { count: 1 });
  await mod.edit("rule cooldown 60", "rule unlock.freeze 999");
  table.lacking.set("10", ["Send Messages"]);
  await ana.remix("claim G1");
  await ana.press(await ana.run("claim", { tile: "A7" }), "Queue");
  await mod.confirm("season undo", { count: 2 });
  table.lacking.clear();
  await table.restart(DAY);
  expect(table.state.remix).toBe(2);
  expect(table.matching(/Remix #[34]/)).toEqual([]);
  expect(table.matching("undid 2 entries")[0].files).toHaveLength(1);
  expect((await ana.run("status")).text).toContain("Draft: `claim A7`");
});

test("undoing the end leaves the season paused, and a moderator can put back a remix meanwhile", async () => {
  const table = new Table();
  const [mod, ana] = await table.season(["Ana", "Bo"], { days: 1 });
  await ana.remix("claim G1");
  await table.pass(DAY);
  expect((await mod.confirm("season undo", { count: 2 })).text).toContain("paused");
  await mod.edit(`<@${ana.id}>: claim G1`);
  await mod.run("season resume");
  await table.pass(DAY);
  expect(table.state).toMatchObject({ remix: 3, over: false });
  expect(table.board).toMatchObject({ pinned: true, rows: { length: 2 } });
});
