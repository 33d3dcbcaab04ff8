import { expect, test } from "vitest";
import { NEW_PLAYER, NEW_SEASON } from "../../src/game/state.ts";
import { english } from "../../src/language/markup.ts";
import { bold, channelMention, roleMention, userMention, verbatim } from "../../src/language/text.ts";
import { Aliases } from "../../src/web/aliases.ts";

const [ANA, OTHER] = ["100000000000000001", "100000000000000002"];

function aliasesOf(...ids) {
  const players = ids.map((id) => ({ ...NEW_PLAYER, id }));
  return new Aliases({
    state: { ...NEW_SEASON, players },
    looks: new Map([[ANA, { name: "*Ana*", color: "#ff0000" }]]),
  });
}

const word = (text) => aliasesOf(ANA).word(text, "en");

test("a mention becomes a player's name, or a word that gives nobody away", () => {
  const mentions = [bold(userMention(ANA)), userMention(OTHER), roleMention(OTHER), channelMention(OTHER)];
  expect(english(word(mentions))).toBe("*Ana*\nsomeone\na certain role\na channel");
});

test("someone's own text is not read as markup, and loses only its ids", () => {
  expect(word(`**rude** to <@${OTHER}>`).spans).toEqual([{ own: "**rude** to <@…>" }]);
});

test.each([
  [`Hi <@!${ANA}>, <@${OTHER}> and <@&${OTHER}>`, "Hi *Ana*, someone and a certain role"],
  [`<:party:${OTHER}> <a:wave:${OTHER}> try </season status:${OTHER}>`, ":party: :wave: try /season status"],
  [`https://discord.com/channels/${OTHER}/${ANA}`, "https://discord.com/channels/…/…"],
  [`user_${OTHER}x \`<@${OTHER}>\``, "user_…x <@…>"],
  ["Use `/play`, 2 \\* 3 < 7 ** 1", "Use /play, 2 * 3 < 7 ** 1"],
])("the announcement %s reads well, with no id", (typed, shown) => {
  expect(english(word(verbatim(typed)))).toBe(shown);
});

test("an announcement keeps its bold and its times", () => {
  expect(word(verbatim("**Last day**<t:60:R><t:60>")).spans).toEqual([
    { style: "b", spans: [{ own: "Last day" }] },
    { time: 60_000, as: "relative" },
    { time: 60_000, as: "date" },
  ]);
});

test("an id is replaced as a key and as a value, and a player named like a field spoils nothing", () => {
  const json = aliasesOf(ANA, "size", "boom").json({ size: 1, kind: "boom", by: { [ANA]: [ANA, "size"] } });
  expect(JSON.parse(json)).toEqual({ size: 1, kind: "boom", by: { p1: ["p1", "p2"] } });
});
