import { ButtonStyle } from "discord.js";
import { expect, test } from "vitest";
import { plain } from "../../src/language/markup.ts";
import { shopContent } from "../../src/render/cards/powerups.ts";
import { RULE_TOPICS, topicContent } from "../../src/render/cards/topics.ts";
import { viewSeason } from "../../src/season/view.ts";
import { gameInThread } from "../../src/store/seasons.ts";
import { Table } from "../support/table.ts";
import { gather, goQuick, startGame } from "./support.ts";

const OF_A_SEASON = /season|1,?000,?000|999,|\/join/i;

test("nothing that is said in a game's thread speaks of a season, or of a freeze to come", async () => {
  const live = await goQuick();
  const { server, mod } = live;
  const { thread, next, other } = await startGame(server, ["Ana", "Bo", "Cy"]);
  mod.channel = thread;
  const said = [];
  const ask = async (member, name, options) => {
    const reply = await member.run(name, options);
    said.push(reply.text, ...reply.files.map(({ description }) => description));
    return reply;
  };
  const look = async (member) => {
    for (const name of [
      "board",
      "status",
      "shop",
      "rules",
      "music",
      "news",
      "map",
      "replay",
      "join",
      "forfeit",
    ])
      await ask(member, name);
    await ask(member, "history", { player: mod });
    await ask(member, "claim", { tile: "A1" });
  };
  await look(next);
  await look(mod);
  expect((await ask(next, "remix", { moves: "buy freeze A1" })).text).toContain("no freeze in this game");
  await ask(mod, "season kick", { player: mod });
  said.push((await mod.press(await ask(mod, "season kick", { player: other }), "Confirm")).text);
  await look(other);
  const question = await ask(mod, "season end");
  expect(question.text).toContain("It will have no result");
  await mod.press(question, "Confirm");
  await look(next);
  expect(said.filter((text) => OF_A_SEASON.test(text))).toEqual([]);
});

test("a game's shop and rules have its rounds and its calm, and no freeze", async () => {
  const live = await goQuick();
  const { thread, next } = await startGame(live.server, ["Ana", "Bo"]);
  const { app } = live.bot;
  const scene = viewSeason(app, gameInThread(app.db, thread.id));
  const wordsOf = ({ sections }) =>
    sections.map(({ heading, text }) => plain([heading, text], "en")).join("\n");
  const cards = Object.fromEntries(RULE_TOPICS.map((topic) => [topic, wordsOf(topicContent(scene, topic))]));
  expect(cards.basics).toMatch(/^12 rounds/);
  expect(cards.pace).toContain("From round 10, nobody can buy");
  expect(cards.freeze).toContain("no freeze in this game");
  expect(cards.powerups + wordsOf(shopContent(scene))).not.toMatch(/freeze/i);
  expect((await next.run("rules")).menus[0].options.map(({ value }) => value)).not.toContain("freeze");
  expect((await next.run("play")).text).toContain("of the 7 powerups");
});

test("a server numbers its own games", async () => {
  const { server, discord } = await goQuick();
  const titles = [];
  for (const place of [server, discord.addServer(), server])
    titles.push(/Quick game \d+/.exec((await gather(place, ["Ana"])).lobby.text)[0]);
  expect(titles).toEqual(["Quick game 1", "Quick game 1", "Quick game 2"]);
});

test("a game is played by ear in its thread", async () => {
  const live = await goQuick();
  const { next, other, first } = await startGame(live.server, ["Ana", "Bo"]);
  await next.run("settings", { text: true });
  const panel = await next.press(first, "Play");
  expect(panel.text).toMatch(new RegExp(`It is your turn[\\s\\S]*${other.name}'s tiles next to you`));
  expect((await next.press(panel, "Describe the board")).text).toContain("columns A to L and rows 1 to 6");
});

test("through discord.js, Practice's green buttons waste no turn, lead to its end and post nothing", async () => {
  const live = await goQuick();
  const ana = live.server.addMember("Ana");
  let panel = await ana.press(await ana.run("play"), "Practice");
  const pressed = [];
  while (panel.buttons[0].label !== "Practice again") {
    const button = panel.buttons.find(({ style }) => style === ButtonStyle.Success) ?? panel.buttons[0];
    pressed.push(button.label);
    panel = await ana.pressId(panel, button.custom_id);
  }
  expect(pressed.filter((label) => label.startsWith("Publish"))).toEqual(Array(6).fill("Publish"));
  expect([live.server.general.messages, live.logged, live.discord.refusals]).toEqual([[], [], []]);
});

test("a typed freeze says that its player can't remix", async () => {
  const [, ana] = await new Table().season();
  expect((await ana.remix("use freeze")).text).toContain("you can't remix");
});
