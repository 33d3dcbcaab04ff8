import { expect, test } from "vitest";
import { HOUR } from "../../src/game/vocabulary.ts";
import { english } from "../../src/language/markup.ts";
import { powerupName } from "../../src/text/powerups.ts";
import { tile } from "../support/play.ts";
import { Table } from "../support/table.ts";

const labels = ({ buttons }) => buttons.map(({ label }) => label);

test("a draft is previewed, locks nothing, survives a restart and is published whole", async () => {
  const table = new Table();
  const [, ana] = await table.season();
  const first = await ana.run("claim", { tile: "3g" });
  expect(first.text).toContain("1 turn left");
  expect(labels(first)).toEqual(["Publish · 1 turn unused", "Undo", "Discard", "Add a move"]);
  expect(first.files).toHaveLength(1);
  const second = await ana.run("defend", { tile: "G3" });
  expect(tile(table.state, "G3").owner).toBeNull();

  await table.restart();
  expect((await ana.run("status")).text).toContain("Draft: `claim G3; defend G3`");
  await ana.press(second, "Publish");
  expect(tile(table.state, "G3")).toMatchObject({ owner: ana.id, defense: 1 });
  expect(table.matching("Remix #3")[0].text).toBe(
    "**Remix #3** · **Ana**\n• Claimed G3\n• Defended G3 (defense 0 → 1)",
  );
  expect((await ana.run("status")).text).toContain("No draft.");
});

test("Undo takes back the last move, and Discard all of them", async () => {
  const table = new Table();
  const [, ana] = await table.season();
  await ana.run("claim", { tile: "G3" });
  const undone = await ana.press(await ana.run("claim", { tile: "H3" }), "Undo");
  expect(undone.text).toContain("Claimed G3");
  expect(undone.text).not.toContain("Claimed H3");
  await ana.press(undone, "Discard");
  expect((await ana.run("remix")).text).toContain("Your draft is empty");
});

test("a refused move leaves the draft and its buttons as they were", async () => {
  const table = new Table();
  const [, ana] = await table.season();
  const draft = await ana.run("claim", { tile: "G3" });
  expect((await ana.run("claim", { tile: "H9" })).text).toContain("H9 doesn't touch your land");
  expect((await ana.run("claim", { tile: "banana" })).text).toContain('"banana" isn\'t a tile');
  expect((await ana.run("remix", { moves: "claim G1; claim Z9" })).text).toContain(
    "Move 2, `claim Z9`, doesn't work",
  );
  expect((await ana.press(draft, "Publish")).text).toContain("Claimed G3");
});

test("when another remix spoils a draft, nothing is published and the moves before it are kept", async () => {
  const table = new Table();
  const [, ana, bo] = await table.season();
  await ana.run("claim", { tile: "G3" });
  const draft = await ana.run("claim", { tile: "H3" });
  await bo.remix("claim H3");
  const reply = await ana.press(draft, "Publish");
  expect(reply.text).toContain("Move 2, `claim H3`, doesn't work. H3 is Bo's");
  expect(table.state.remix).toBe(3);
  expect((await ana.run("status")).text).toContain("Draft: `claim G3`");
});

test("a claim on a rival's tile offers the attack, and an attack on a free tile the claim", async () => {
  const table = new Table();
  const [mod, ana, bo] = await table.season();
  await mod.edit(`tile G3 <@${bo.id}> 2`);
  expect((await ana.press(await ana.run("claim", { tile: "G3" }), "Attack G3")).text).toContain(
    "Hit Bo's G3 (defense 2 → 1)",
  );
  expect((await ana.press(await ana.run("attack", { tile: "G4" }), "Claim G4")).text).toContain(
    "2. Claimed G4",
  );
});

test("with confirm off, the last turn publishes at once", async () => {
  const table = new Table();
  const [, ana] = await table.season();
  await ana.run("settings", { confirm: false });
  await ana.run("claim", { tile: "G3" });
  expect(table.state.remix).toBe(2);
  expect((await ana.run("claim", { tile: "H3" })).text).toContain("Published as remix #3");
});

test("a purchase with no tile goes farthest from land that isn't yours", async () => {
  const table = new Table();
  const [mod, ana] = await table.season();
  await mod.edit(`points ${ana.id} 12`);
  expect((await ana.run("buy", { powerup: "Boom" })).text).toContain("Bought a boom for A1");
  expect((await ana.run("buy", { powerup: "drill" })).text).toContain("only one powerup a remix");
});

test("autocomplete offers legal moves, best first, with their effect and a value that the option accepts", async () => {
  const table = new Table();
  const [mod, ana, bo] = await table.season();
  await mod.edit(
    `tile G3 ${bo.id} 2`,
    `tile G5 ${bo.id}`,
    "put A1 bolt",
    "put A2 charge",
    `points ${ana.id} 9`,
  );
  expect(ana.suggest("attack", "tile").map(({ label }) => label)).toEqual([
    "G5 · Bo's, takes it, +1 point",
    "G3 · Bo's, 2 defense → 1",
  ]);
  expect(ana.suggest("buy", "powerup").map(({ value }) => value)).toEqual(["freeze"]);
  expect(ana.suggest("use", "target", "f3 r", { powerup: "bolt" }).map(({ value }) => value)).toEqual([
    "F3 right",
  ]);
  expect(table.person("Stranger").suggest("claim", "tile")).toEqual([]);

  for (const powerup of ["boom", "drill", "block", "bolt", "charge"]) {
    const choices = ana.suggest("use", "target", "", { powerup });
    for (const { value } of [choices[0], choices.at(-1)]) {
      const draft = await ana.run("use", { powerup, target: value });
      expect(draft.text).toContain(`Used a **${english(powerupName(powerup))}**`);
      await ana.press(draft, "Discard");
    }
  }
});

test("a player who must wait can queue, and the bot publishes as soon as it may, oldest first", async () => {
  const table = new Table();
  const [mod, ana, bo] = await table.season();
  await mod.edit("rule cooldown 60", "rule alternate off");
  await ana.remix("pass");
  await bo.remix("pass");
  const waiting = await bo.run("remix", { moves: "claim H1" });
  expect(waiting.text).toContain(`Your next remix is ready <t:${(table.now + HOUR) / 1000}:R>`);
  await bo.press(waiting, "Queue");
  await ana.press(await ana.run("claim", { tile: "G1" }), "Queue");

  await table.pass(HOUR - 1000);
  expect(table.state.remix).toBe(4);
  await table.restart(5 * HOUR);
  expect(table.matching(/Remix #[5-9]/).map(({ text }) => text)).toEqual([
    "**Remix #5** · **Bo**\n• Claimed H1\n**Remix #6** · **Ana**\n• Claimed G1",
  ]);
});

test("a queued remix that has become illegal is dropped for good, with a ping and a reason", async () => {
  const table = new Table();
  const [, ana, bo] = await table.season();
  await ana.remix("claim G3");
  await ana.press(await ana.run("claim", { tile: "H3" }), "Queue");
  await bo.remix("claim H3");
  expect(table.matching("queued remix was dropped")).toMatchObject([{ channelId: "10", pings: [ana.id] }]);
  expect((await ana.run("status")).text).toContain("Move 1, `claim H3`, doesn't work. H3 is Bo's");
  await table.pass(24 * HOUR);
  expect(table.state.remix).toBe(4);
});

test("changing a queued remix takes it out of the queue, and says so", async () => {
  const table = new Table();
  const [, ana, bo] = await table.season();
  await ana.remix("pass");
  await ana.press(await ana.run("claim", { tile: "G3" }), "Queue");
  expect((await ana.run("claim", { tile: "G4" })).text).toContain("no longer queued");
  await bo.remix("pass");
  expect(table.state.remix).toBe(4);
});

test("a forfeit waits for its confirmation", async () => {
  const table = new Table();
  const [, ana] = await table.season();
  await ana.press(await ana.run("forfeit"), "Cancel");
  expect(table.state.players[0].size).toBe(36);
  await ana.confirm("forfeit");
  expect(table.state.players[0].size).toBe(0);
  expect((await ana.run("join", { block: 5 })).text).toContain("You have left this season");
});
