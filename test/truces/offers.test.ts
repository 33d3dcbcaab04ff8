import { expect, test } from "vitest";
import { landOf } from "../../src/game/board.ts";
import { cellName } from "../../src/game/cell.ts";
import { partnerOf } from "../../src/game/targets.ts";
import { DAY, HOUR, MINUTE } from "../../src/game/vocabulary.ts";
import { textMap } from "../../src/render/text-map.ts";
import { lastOffer, neighbours, sign } from "./support.ts";

const partnerIn = (table, { id }) =>
  partnerOf(
    table.state.players.find((each) => each.id === id),
    table.now,
  );
const labels = ({ buttons }) => buttons.map(({ label }) => label);

test("an offer pings its player, who alone can answer, and accepting signs it", async () => {
  const { table, ana, bo, cy } = await neighbours();
  expect(ana.suggest("truce", "player").map(({ label }) => label)).toEqual([
    "Bo · 48 tiles",
    "Di · 48 tiles",
  ]);
  expect((await ana.run("truce", { player: `<@${bo.id}>` })).text).toContain("You offered **Bo** a truce");
  const offer = lastOffer(table);
  const accept = offer.rows[0][0].id;
  expect(offer).toMatchObject({ channelId: "10", pings: [bo.id] });
  for (const other of [ana, cy])
    expect((await other.pressId(accept)).text).toContain("Only **Bo** can answer");
  await table.restart();
  expect((await bo.pressId(accept)).text).toContain("You and **Ana** have a truce");
  expect(offer).toMatchObject({ text: "🤝 **Bo** accepted **Ana**'s offer of a truce.", rows: [] });
  expect((await bo.pressId(accept)).text).toContain("no longer open");
  expect(table.matching("signed a truce")).toHaveLength(1);
  expect((await ana.run("attack", { tile: "G1" })).text).toContain("your truce with them ends");
  expect((await ana.run("status")).text).toContain("Your truce with **Bo** ends");
  expect((await cy.run("news")).text).toContain("**Ana** and **Bo** signed a truce.");
});

test("an offer lapses in a day, or once it can't be signed", async () => {
  const { table, mod, ana, bo, di } = await neighbours();
  await ana.run("truce", { player: "Bo" });
  const first = lastOffer(table);
  await table.pass(DAY - MINUTE);
  expect(first.rows).toHaveLength(1);
  await table.pass(MINUTE);
  expect(first).toMatchObject({ text: expect.stringContaining("has lapsed"), rows: [] });

  await ana.run("truce", { player: "Di" });
  const second = lastOffer(table);
  await mod.edit(`tile G7..P8 ${di.id}`);
  expect(second.text).toContain("has lapsed");
  await bo.run("truce", { player: "Ana" });
  const third = lastOffer(table);
  await mod.confirm("season end");
  expect(third.text).toContain("has lapsed");
});

test("offers can't be used to pester, and `pings: none` holds", async () => {
  const { table, mod, ana, bo } = await neighbours();
  await bo.run("settings", { pings: "none" });
  await ana.run("truce", { player: "Bo" });
  expect(lastOffer(table).pings ?? []).toEqual([]);
  expect((await ana.run("truce", { player: "Bo" })).text).toContain("hasn't answered");
  await bo.press(lastOffer(table), "Decline");
  expect(table.matching("**Bo** declined **Ana**'s offer")).toHaveLength(1);
  await table.pass(2 * DAY);
  expect((await ana.run("truce", { player: "Bo" })).text).toContain("You asked **Bo** not long ago");
  await table.pass(DAY);
  await mod.edit("rule truce.hours 1");
  for (let offer = 0; offer < 3; offer++) {
    await sign(table, ana, bo);
    await table.pass(HOUR);
  }
  expect((await ana.run("truce", { player: "Bo" })).text).toContain("You can make 3 offers a day");
});

test("a refusal names its cause", async () => {
  const { table, mod, ana, bo } = await neighbours();
  const refusal = async (who, player) => (await who.run("truce", { player })).text;
  expect(await refusal(bo, "Cy")).toContain("Cy is in first place");
  expect(await refusal(ana, "Cy")).toContain("don't touch");
  expect(await refusal(ana, "Ana")).toContain("two different players");
  expect(await refusal(ana, "Zed")).toContain("Zed");
  expect(await refusal(table.person("Ed"), "Ana")).toContain("/join");
  await ana.run("truce", { player: "Bo" });
  await mod.run("season pause");
  expect((await bo.press(lastOffer(table), "Accept")).text).toContain("paused");
  await mod.run("season resume");
  // Asking back is as good as accepting.
  expect(await refusal(bo, "Ana")).toContain("You and **Ana** have a truce");
  await mod.run("season rule", { name: "rules", value: "original" });
  expect(await refusal(ana, "Di")).toContain("no truces");
});

test("the panel suggests a truce to those who swap tiles, and then to renew it", async () => {
  const { table, ana, bo } = await neighbours();
  expect((await ana.run("play")).text).not.toContain("🤝");
  for (let swap = 0; swap < 3; swap++) {
    await ana.remix("attack G3");
    await bo.remix("attack G3");
  }
  const panel = await ana.run("play");
  expect(panel.text).toContain("You and **Bo** keep swapping tiles");
  await ana.press(panel, "Offer a truce");
  expect((await ana.run("play")).text).toContain("**Bo** hasn't answered");
  await bo.press(await bo.run("play"), "Accept the truce");
  expect(partnerIn(table, ana)).toBe(bo.id);
  expect(labels(await ana.run("play")).join()).not.toContain("truce");
  await table.pass(3 * DAY);
  await bo.press(await bo.run("play"), "Renew the truce");
  expect(lastOffer(table).pings).toEqual([ana.id]);
});

test("a queued or drafted attack on a new partner is spoiled", async () => {
  const { table, mod, ana, bo } = await neighbours();
  await mod.edit("rule cooldown 60", "rule bank 1");
  await ana.remix("pass");
  await ana.press(await ana.run("attack", { tile: "G1" }), /^Queue/);
  await bo.run("attack", { tile: "F1" });
  await sign(table, ana, bo);
  expect((await bo.run("play")).text).toMatch(/⚠️.*your truce with them/);
  await table.pass(HOUR);
  expect(table.matching("your queued remix was dropped")).toHaveLength(1);
  expect((await ana.run("status")).text).toContain("G1 is Bo's, and your truce");
});

test("a computer answers at once", async () => {
  const { table, mod, ana } = await neighbours({ players: 8 });
  await mod.edit("expand");
  await mod.run("season bots", { count: 1 });
  const { id } = table.state.players.at(-1);
  await mod.edit(`tile F1..F6 ${id}`);
  expect((await ana.run("truce", { player: id })).text).toContain("have a truce");
  expect(lastOffer(table)).toBeUndefined();
  expect(partnerIn(table, ana)).toBe(id);
});

test("a moderator enters one by name, and an undo lists it and takes it back", async () => {
  const { table, mod, ana, cy } = await neighbours();
  expect((await mod.run("season edit", { line: "Ana: truce Bo" })).text).toContain("Ana: truce Bo");
  expect(table.posts.at(-1).text).toContain("**Mod** entered a truce between Ana and Bo.");
  expect((await cy.run("history")).text).not.toContain("truce");
  await mod.confirm("season undo");
  expect(table.matching("undid").at(-1).text).toContain("Truce between Ana and Bo");
  expect(partnerIn(table, ana)).toBeUndefined();
  expect((await cy.run("news")).text).not.toContain("truce");
});

test("the maps show it until it runs out, and then the pinned board is drawn again", async () => {
  const { table, ana, bo } = await neighbours();
  await sign(table, ana, bo);
  const map = () => textMap({ ...table.view(), locale: "en" }, { color: false });
  expect(map()).toMatch(/a {2}a\+\+b\+\+b {2}/);
  expect(map()).toContain("in a truce with Bo");
  await table.pass(3 * DAY - MINUTE);
  const before = table.board.files;
  await table.pass(MINUTE);
  expect(table.board.files).not.toBe(before);
  expect(map()).not.toContain("++");
});

test("the news tells who allied against the leader, and who struck when it ended", async () => {
  const { table, ana, bo } = await neighbours();
  await table.pass(DAY);
  await sign(table, ana, bo);
  await ana.remix("pass");
  await table.pass(7 * HOUR);
  expect(table.matching("Daily digest").at(-1).text).toContain(
    "**Bo** and **Ana** have made peace, which frees Bo to turn on the leader next door, **Cy**.",
  );
  await table.pass(65 * HOUR);
  await ana.remix("attack G1");
  await bo.remix("attack G1");
  expect(table.matching("🗡️").map(({ text }) => text)).toEqual([
    "🗡️ **Ana** struck **Bo** the minute their truce ended.",
  ]);
});

test("a later first blow is the digest's to tell", async () => {
  const { table, ana, bo } = await neighbours();
  await bo.remix("attack F6");
  await table.pass(DAY);
  await sign(table, ana, bo);
  await table.pass(74 * HOUR);
  await ana.remix("attack G1; attack G2");
  await table.pass(5 * HOUR);
  expect(table.matching("🗡️")).toHaveLength(1);
  expect(table.matching("Daily digest").at(-1).text).toContain(
    "**Ana** struck first: **Bo** has lost 2 tiles",
  );
});

test("Forget me leaves no offer with the person's id, and closes those that were open", async () => {
  const { table, ana, bo, di } = await neighbours();
  await ana.run("truce", { player: "Bo" });
  await di.run("truce", { player: "Ana" });
  const offers = table.matching("offers you a truce");
  await ana.press(await ana.press(await ana.run("privacy"), "Forget me"), "Confirm");
  await table.pass(MINUTE);
  expect(JSON.stringify(table.app.db.$client.prepare("SELECT * FROM truceOffers").all())).not.toContain(
    ana.id,
  );
  expect(offers.map(({ text }) => /has lapsed/.test(text) && !/Ana/.test(text))).toEqual([true, true]);
  expect((await bo.run("play")).text).not.toContain("🤝");
  expect((await bo.run("truce", { player: table.state.players[0].id })).text).toContain(
    "nobody could answer",
  );
});

test("a computer declines a truce that would leave it nothing to take", async () => {
  const { table, mod, ana, cy } = await neighbours({ players: 8 });
  await mod.edit("expand");
  await mod.run("season bots", { count: 1 });
  const { id } = table.state.players.at(-1);
  // Its home goes to the leader, and it keeps one tile in the middle of Ana's land.
  const home = landOf(table.state.board, id).map(cellName);
  await mod.edit(`tile C3 ${id}`, `tile ${home[0]}..${home.at(-1)} ${cy.id}`);
  const before = table.view().seq;
  expect((await ana.run("truce", { player: id })).text).toContain("more to gain by fighting you");
  expect([table.view().seq, lastOffer(table), partnerIn(table, ana)]).toEqual([before, undefined, undefined]);
});

test("undoing a truce pings both partners", async () => {
  const { table, mod, ana, bo } = await neighbours();
  await sign(table, ana, bo);
  await mod.confirm("season undo");
  expect(table.posts.at(-1)).toMatchObject({
    pings: [ana.id, bo.id],
    text: expect.stringContaining(`<@${ana.id}> <@${bo.id}>`),
  });
});
