import { expect, test } from "vitest";
import { seededRandom } from "../../src/computer/random.ts";
import { DAY, HOUR, MINUTE } from "../../src/game/vocabulary.ts";
import { START, Table } from "../support/table.ts";

const local = (time, timeZone) =>
  new Date(time).toLocaleString("en-GB", { timeZone, weekday: "short", hour: "2-digit", minute: "2-digit" });

// Each boost is set on the hour that its zone's clocks skip in spring.
test.each([
  ["Europe/Berlin", 2],
  ["America/New_York", 2],
  ["America/Santiago", 0],
])(
  "a year in %s, with random restarts, has one boost a week, 24 hours long and announced once",
  async (timezone, hour) => {
    const table = new Table();
    const [mod] = await table.season([], { timezone, days: 0, players: 2 });
    await mod.edit("rule boost.day sun", `rule boost.hour ${hour}`);
    const random = seededRandom(hour + timezone.length);
    let restarts = 0;
    while (table.now < START + 365 * DAY) {
      if (random() > 0.05) await table.pass(11 * HOUR);
      else {
        restarts++;
        await table.restart(Math.floor(random() * 20) * HOUR);
      }
    }

    const news = table.matching("boost is");
    expect(restarts).toBeGreaterThan(20);
    expect(news.map(({ text }) => /is (\w+)/.exec(text)[1])).toEqual(Array(52).fill("on"));
    // Each names its end, which is a day after the hour of its start.
    const ends = news.map(({ text }) => Number(/<t:(\d+)/.exec(text)[1]) * 1000);
    expect(new Set(ends).size).toBe(52);
    const clocks = ends.map((end) => local(end - DAY, timezone));
    expect(clocks.filter((clock) => clock !== `Sun 0${hour}:00`)).toEqual([`Sun 0${hour + 1}:00`]);
    expect(news.filter(({ at }, week) => at < ends[week] - DAY || at >= ends[week])).toEqual([]);
  },
);

test("one command, and four weeks later there is a podium", async () => {
  const table = new Table();
  const [, ana] = await table.season(["Ana", "Bo"], { pace: "daily" });
  await ana.remix("claim G1");
  for (let hours = 0; hours < 30 * 24; hours += 12) await table.pass(12 * HOUR);

  expect(table.matching("Last day!")).toMatchObject([
    { at: START + 27 * DAY, channelId: "10", pings: { length: 2 } },
  ]);
  expect(table.matching("boost is on")).toHaveLength(4);
  expect(
    table.posts.filter(({ at, channelId }) => at >= START + 28 * DAY && channelId === "10"),
  ).toMatchObject([
    {
      at: START + 28 * DAY,
      text: expect.stringContaining("**Ana** wins"),
      files: [{ name: expect.stringContaining("podium") }],
    },
    { files: [{ name: expect.stringMatching(/\.gif$/) }] },
  ]);
  expect(table.board).toMatchObject({ rows: [], pinned: false });
  expect(table.view().season.dueAt).toBeNull();
});

test("nobody remixes between the end date and the tick that ends the season", async () => {
  const table = new Table();
  const [, ana] = await table.season(["Ana", "Bo"], { days: 1 });
  table.now += DAY;
  expect((await ana.run("remix", { moves: "pass" })).text).toContain("is over");
});

test("the digest comes at 18:00 in the season's zone, and only when something happened", async () => {
  const table = new Table();
  const [, ana] = await table.season(["Ana", "Bo"], { timezone: "Europe/Berlin" });
  await ana.remix("claim G1 G2");
  await table.pass(5 * HOUR - MINUTE);
  expect(table.matching("Daily digest")).toEqual([]);
  await table.pass(MINUTE);
  for (let day = 0; day < 3; day++) await table.pass(DAY);
  const digests = table.matching("Daily digest");
  expect(digests).toMatchObject([{ channelId: "11", files: { length: 1 } }]);
  expect(digests[0].text).toMatch(/day 1 of 28.*joined.*🥇 Ana 38 · 🥈 Bo 36/s);
});

test("the weekly recap has the biggest gain, the fiercest border and the week's timelapse", async () => {
  const table = new Table({ drawn: true });
  const [, ana, bo, cy] = await table.season(["Ana", "Bo", "Cy"]);
  await ana.remix("claim G1 H1");
  await bo.remix("attack H1 G1");
  await cy.remix("use boom O1; attack N1");
  await table.pass(6 * DAY + 7 * HOUR);
  const [recap] = table.matching("Weekly recap");
  expect(recap.text).toContain("**Cy**, +5 tiles");
  expect(recap.text).toContain("**Bo** and **Ana**, where 2 tiles changed hands");
  expect(recap.files[0].name).toMatch(/\.gif$/);
});

test("weeks of downtime give one catch-up and no flood", async () => {
  const table = new Table();
  await table.season();
  await table.pass(5 * DAY);
  await table.person("Cy").run("join", { block: 3 });
  const posted = table.posts.length;
  await table.restart(18 * DAY);
  await table.restart();
  expect(table.posts.slice(posted).map(({ text }) => /\*\*(.*?)\*\*/.exec(text)[1])).toEqual([
    "Daily digest",
    "Weekly recap",
  ]);
});

test("when the end passed during downtime, only the end is posted", async () => {
  const table = new Table();
  await table.season();
  const posted = table.posts.length;
  await table.restart(33 * DAY);
  expect(table.posts.slice(posted).filter(({ text }) => /boost|digest|recap|Last day/.test(text))).toEqual(
    [],
  );
  expect(table.state.over).toBe(true);
});

test("the pinned board shows the boost and the countdown", async () => {
  const table = new Table();
  await table.season();
  expect(table.board.text).toContain(`The season ends <t:${(START + 28 * DAY) / 1000}:R>`);
  expect(table.board.text).toContain("Next boost");
  await table.pass(5 * DAY);
  expect(table.board.text).toContain("**Boost: 3 turns**");
  await table.pass(DAY);
  expect(table.board.text).toContain("Next boost");
});
