import { expect, test } from "vitest";
import { waitFor } from "../support/discord/wait.ts";
import { goLive } from "../support/live.ts";
import { ACKNOWLEDGEMENT, pass, postedIn, startSeason, upTo } from "./support.ts";

async function setUp() {
  const live = await goLive({ drawn: false });
  return { live, discord: live.discord, ...(await startSeason(live.server)) };
}

test("an interaction that is delivered twice counts once", async () => {
  const { discord, ana, bo, channel, posted } = await setUp();
  expect(await pass(ana, { twice: true })).toContain("remix #3");
  const draft = await bo.run("claim", { tile: "H3" }, { twice: true });
  expect(draft.text).toContain("1 turn left");
  expect((await bo.press(draft, "Publish", { twice: true })).text).toContain("remix #4");
  expect(await pass(ana)).toContain("remix #5");
  await posted(5);
  expect(postedIn(channel)).toEqual(upTo(5));
  expect(discord.refusals).toEqual([]);
});

test("an interaction that is delivered again after a restart counts once", async () => {
  const { live, discord, server, ana, state } = await setUp();
  const events = [];
  const dispatch = server.dispatch.bind(server);
  server.dispatch = (...event) => {
    events.push(event);
    dispatch(...event);
  };
  const { message } = await ana.run("remix", { moves: "pass" });
  await live.restart();
  dispatch(...events[0]);
  await waitFor(() => discord.refusals.length > 0 && message.text.includes("counts once"));
  expect((await state()).remix).toBe(3);
});

test("a double click on Publish makes one remix, and the second click is told why", async () => {
  const { discord, ana, state } = await setUp();
  const draft = await ana.run("claim", { tile: "G3" });
  const together = discord.faults.hold(ACKNOWLEDGEMENT, { times: 2 });
  const clicks = Promise.all([ana.press(draft, "Publish"), ana.press(draft, "Publish")]);
  await together.waitForHits(2);
  together.end();
  const texts = (await clicks).map(({ text }) => text).sort();
  expect(texts).toEqual([expect.stringContaining("out of date"), expect.stringContaining("remix #3")]);
  expect(draft.message.text).toContain("remix #3");
  expect((await state()).remix).toBe(3);
});

test("of two players who take one tile at once, the loser is told why and loses nothing", async () => {
  const { discord, mod, ana, bo, state } = await setUp();
  await ana.run("remix", { moves: "claim G3" });
  await mod.run("season rule", { name: "cooldown", value: "60" });
  await ana.run("claim", { tile: "G1" });
  await bo.run("claim", { tile: "H6" });
  const drafts = [await ana.run("claim", { tile: "H3" }), await bo.run("claim", { tile: "H3" })];
  const before = await state();

  const together = discord.faults.hold(ACKNOWLEDGEMENT, { times: 2 });
  const clicks = Promise.all([ana.press(drafts[0], "Publish"), bo.press(drafts[1], "Publish")]);
  await together.waitForHits(2);
  together.end();
  const replies = await clicks;

  const seat = replies.findIndex(({ text }) => text.includes("Nothing was published"));
  expect(replies[1 - seat].text).toContain("remix #4");
  expect(replies[seat].text).toMatch(/H3.*kept the moves that still work/s);
  expect((await state()).players[seat]).toEqual(before.players[seat]);
  expect((await [ana, bo][seat].press(replies[seat], "Publish")).text).toContain("remix #5");
});

test("of two people who take one block at once, one joins and the other may pick again", async () => {
  const { server } = await setUp();
  const people = [server.addMember("Cy"), server.addMember("Di")];
  const replies = await Promise.all(people.map((person) => person.run("join", { block: 3 })));
  const losers = people.filter((_, seat) => !replies[seat].text.includes("You joined"));
  expect(losers).toHaveLength(1);
  expect((await losers[0].run("join", { block: 4 })).text).toContain("remix #4");
});

test("buttons work after a restart, but not someone else's, a stale one or a malformed one", async () => {
  const { live, discord, mod, ana, bo, channel, state } = await setUp();
  const stale = await ana.run("claim", { tile: "G3" });
  const draft = await ana.run("claim", { tile: "G4" });
  const undo = await mod.run("season undo");
  const end = await mod.run("season end");
  const stranger = (await startSeason(discord.addServer())).server.addMember("Ana", { id: ana.id });
  const elsewhere = await stranger.run("help");
  await live.restart();

  const { custom_id: id } = draft.buttons.find(({ label }) => label.startsWith("Publish"));
  const refused = async (answer, why) =>
    expect(await answer).toMatchObject({ ephemeral: true, text: expect.stringMatching(why) });
  await refused(bo.press(draft, "Publish"), /someone else's/);
  await refused(bo.press(end, "Confirm"), /someone else's/);
  await refused(ana.press(stale, "Publish"), /out of date/);
  await refused(stranger.pressId(elsewhere, id), /isn't here/);
  const malformed = [
    "?",
    ":",
    "draft",
    "__proto__:1",
    "open:constructor",
    `${id}:`,
    id.replace(":1:", ":-1:"),
  ];
  for (const each of [
    ...malformed,
    id.replace("publish", "x"),
    `draft:${"9".repeat(30)}:${ana.id}:2:publish`,
  ]) {
    await refused(ana.pressId(draft, each), /doesn't work here/);
  }
  expect((await state()).remix).toBe(2);

  expect((await ana.press(draft, "Publish")).text).toContain("remix #3");
  await refused(mod.press(undo, "Confirm"), /moved on/);
  expect((await bo.press(channel.pins[0], "Play")).text).toContain("Your draft");
  await mod.press(end, "Confirm");
  expect(await state()).toMatchObject({ remix: 3, over: true });
  expect(live.logged).toEqual([]);
});
