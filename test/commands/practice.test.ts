import { expect, test } from "vitest";
import { DAY } from "../../src/game/vocabulary.ts";
import { practiceOf } from "../../src/season/quick/games.ts";
import { viewSeason } from "../../src/season/view.ts";
import { Table } from "../support/table.ts";

const practiceView = ({ table, id }) => viewSeason(table.app, practiceOf(table.app, "1", id));
const rowsOf = (table, name) => table.app.db.$client.prepare(`SELECT * FROM ${name}`).all();
const labels = ({ buttons }) => buttons.map(({ label }) => label);
const tapFirst = (person, panel) => person.pressId(panel.buttons[0].id);
const practise = async (person) => person.press(await person.run("play"), "Practice");

/** Always the first button, which a lesson fills. Gives every panel on the way. */
async function playOut(person, first) {
  const panels = [first];
  while (!practiceView(person).state.over) {
    panels.push(await tapFirst(person, panels.at(-1)));
    expect(panels.at(-1).refused).toBe(false);
  }
  return panels;
}

test.each([
  ["no season", async () => {}],
  ["a season that they haven't joined", (table) => table.season()],
])("with %s, a first remix is five taps from /play", async (_, prepare) => {
  const table = new Table();
  await prepare(table);
  const cy = table.person("Cy");
  let panel = await practise(cy);
  let taps = 1;
  for (; !panel.text.includes("Published"); taps++) {
    expect(panel.buttons[0].style).toBe("success");
    panel = await tapFirst(cy, panel);
  }
  expect(taps).toBe(5);
  expect(panel.text).toMatch(/Published\. You took 3 tiles\.\n\*\*Pixel 🤖\*\* .*Build a tower/s);
});

test("a whole practice teaches, tells what the computer took, posts nothing, counts nowhere and points to the season", async () => {
  const table = new Table();
  const [mod] = await table.season();
  const [posts, season] = [table.posts.length, table.state];
  const cy = table.person("Cy");
  const panels = await playOut(cy, await practise(cy));
  const all = panels.map(({ text }) => text).join("\n");
  expect(all).toMatch(
    /most land wins.*earns a point.*Build a tower.*Fire a powerup.*That is the whole game/s,
  );
  expect(all).toMatch(/Pixel 🤖\*\* .*took \d tiles?.* You lost [A-L]\d/);
  expect(panels.at(-1).text).toMatch(/win.*\*\*Join\*\* takes you into \*\*Winter\*\*.*`\/game`/s);
  expect(table.posts).toHaveLength(posts);
  expect(table.state).toEqual(season);
  expect(rowsOf(table, "quickScores")).toEqual([]);
  await mod.confirm("season end");
  expect((await cy.run("profile")).text).not.toContain("Practice");
});

test("with no season it ends by pointing to /game, and another takes its place", async () => {
  const table = new Table();
  const cy = table.person("Cy");
  const end = (await playOut(cy, await practise(cy))).at(-1);
  expect(end.text).toContain("`/game`");
  expect(labels(end)).toEqual(["Practice again"]);
  expect((await cy.press(end, "Practice again")).text).toContain("The most land wins");
  expect(rowsOf(table, "seasons")).toHaveLength(1);
});

test("it resumes after a restart with its draft, and is its player's alone", async () => {
  const table = new Table();
  const [cy, di] = [table.person("Cy"), table.person("Di")];
  const first = await practise(cy);
  await tapFirst(cy, first);
  await table.restart(DAY);
  const resumed = await practise(cy);
  expect(resumed.text).toContain("2 turns left");
  expect(await tapFirst(cy, first)).toMatchObject({ refused: true });
  expect((await tapFirst(di, resumed)).text).toContain("someone else's");
  expect(rowsOf(table, "seasons")).toHaveLength(1);
});

test("a server keeps only its latest 200, and a button of one that has gone says so", async () => {
  const table = new Table();
  const cy = table.person("Cy");
  const panel = await practise(cy);
  for (let number = 0; number < 200; number++) await table.person(`P${number}`).pressId("open:practice");
  expect(rowsOf(table, "seasons")).toHaveLength(200);
  expect((await tapFirst(cy, panel)).text).toContain("isn't here");
});

test("/play and /help offer it to whoever has no season to play, whatever keeps them out", async () => {
  const table = new Table();
  const cy = table.person("Cy");
  const offers = async (person) => [
    labels(await person.run("play")).includes("Practice"),
    labels(await person.run("help")).includes("Practice"),
  ];
  expect(await offers(cy)).toEqual([true, true]);
  const [mod, ana] = await table.season();
  expect(await offers(ana)).toEqual([false, false]);
  await mod.run("season pause");
  expect((await cy.run("play")).text).toContain("paused");
  expect(await offers(cy)).toEqual([true, true]);
  await mod.confirm("season end");
  expect(await offers(ana)).toEqual([true, true]);
});
