import { expect, test } from "vitest";
import { english } from "../../src/language/markup.ts";
import { leaderboardCard } from "../../src/render/cards/leaderboard.ts";
import { podiumCard } from "../../src/render/cards/podium.ts";
import { shopContent } from "../../src/render/cards/powerups.ts";
import { rulesCard, shopCard, unlockCard } from "../../src/render/cards/sections.ts";
import { RULE_TOPICS, topicContent } from "../../src/render/cards/topics.ts";
import { altOf, decodePng, joins, staged } from "./support.ts";

const wordsOf = ({ heading, sections }) =>
  english([heading, ...sections.map((section) => [section.heading, section.text])]);
const sceneOf = (record: string) => staged(record).scene;

test("the shop shows this season's prices and locks", async () => {
  const usual = await shopCard(sceneOf(""));
  const changed = await shopCard(
    sceneOf("! rule price.boom 77\n! rule unlock.bolt 1\n! rule unlock.drill 9"),
  );
  expect(altOf(usual)).toContain("Bolt (45 pts, locked until remix #200, max 1)");
  expect(altOf(changed)).toContain("Boom (77 pts, max 3)");
  expect(altOf(changed)).toContain("Drill (10 pts, locked until remix #9, max 3)");
  expect(altOf(changed)).toContain("Bolt (45 pts, max 1)");
  expect(changed.data.equals(usual.data)).toBe(false);
});

test("a shop that is not open yet says so, and locks everything", async () => {
  const description = altOf(await shopCard(sceneOf("! rule unlock.shop 50")));
  expect(description).toMatch(/^The shop opens at remix #50\. Boom \(12 pts, locked until remix #50/);
});

test.each(RULE_TOPICS)("the %s card is drawn, with all of it in the alt text", async (topic) => {
  const { data, description } = await rulesCard(sceneOf(""), topic);
  expect((await decodePng(data)).width).toBe(900);
  expect(altOf({ description })).toMatch(/\.$/);
});

test("the pace card has only the rules that are in force", async () => {
  const rules = "! rule cooldown 480\n! rule bank 3\n! rule alternate off\n! rule boost.hours 0";
  const description = altOf(await rulesCard(sceneOf(rules), "pace"));
  expect(description).toContain("You earn a remix every 8 hours, and can save up to 3.");
  expect(description).not.toMatch(/boost|Take turns/);
});

test("the unlock card explains each new feature", async () => {
  const description = altOf(await unlockCard(sceneOf("! rule unlock.nuke 0"), ["defense", "shop", "nuke"]));
  expect(description).toMatch(/Build towers.*The shop.*Nuke \(40 pts\)/);
});

test.each([0, 1, 2, 13, 240])("the leaderboard and podium hold %i players", async (players) => {
  const { scene, steps } = staged(`! rule columns 20\n! rule rows 12\n${joins(players)}`);
  const history = steps.map(({ scene: { state } }) => ({
    remix: state.remix,
    sizes: state.players.map(({ size }) => size),
  }));
  const cards = [
    await leaderboardCard(scene, history),
    await leaderboardCard(scene, []),
    await podiumCard(scene),
  ];
  for (const { data, description } of cards) {
    expect((await decodePng(data)).height).toBeGreaterThan(200);
    expect(altOf({ description })).toContain(players === 0 ? "Nobody has joined" : "1. p1: size 36");
    expect(altOf({ description }).length).toBeLessThanOrEqual(1024);
  }
  expect(altOf(cards[0]).includes("chart")).toBe(players > 0);
});

test("players who tie share a step of the podium", async () => {
  const description = altOf(
    await podiumCard(sceneOf(`${joins(4)}\n! points p2 5\n! points p4 5\n! points p3 1\n! end`)),
  );
  expect(description).toBe(
    "Final standings of Season 2. They share the win. 1. p2: size 36, points 5; 1. p4: size 36, points 5; 3. p3: size 36, points 1.",
  );
});

test("the cards tell of the fair-play settings only where they are on", () => {
  const told = (scene) =>
    [shopContent(scene), ...RULE_TOPICS.map((topic) => topicContent(scene, topic))].map(wordsOf).join("\n");
  const fair = told(sceneOf("! rule mercy 18\n! rule reload 48\n! rule freeze.hours 8"));
  for (const words of ["18 tiles or fewer", "reload for 48 hours", "You thaw 8 hours later"])
    expect(fair).toContain(words);
  expect(fair).not.toMatch(/Anyone's remixes|remixes by anyone/);
  expect(told(sceneOf(""))).not.toMatch(/spared|reload/i);
  expect(wordsOf(shopContent(sceneOf("")))).toContain("for 3 remixes by anyone");
});

test("a lock says roughly when it opens, once the season has a pace", () => {
  const { sections } = shopContent({ ...sceneOf(""), remixGap: 20 * 60_000 });
  expect(english(sections.at(-1).text)).toContain("Unlocks at #200, in about 3 days.");
});
