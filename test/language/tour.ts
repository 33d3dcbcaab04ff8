import { expect } from "vitest";
import { matchLocale } from "../../src/language/locales.ts";
import { markdown, plain } from "../../src/language/markup.ts";
import { say } from "../../src/language/text.ts";
import { spellingsOf } from "../../src/typed/vocabulary.ts";
import { nthMessage } from "../quick/support.ts";
import { waitFor } from "../support/discord/wait.ts";

const LOOKS =
  "help status board leaderboard shop rules news history music profile settings privacy play map".split(" ");
const MODERATION = [
  ["status"],
  ["players"],
  ["bots", { count: 2, level: "hard" }],
  ["rule", { name: "rules", value: "fair" }],
  ["rule", { name: "turns", value: "99" }],
  ["deadline", { days: 21 }],
  ["feed", { pictures: "board" }],
  ["roles"],
  ["pause"],
  ["resume"],
  ["undo", { count: 2 }],
  ["export"],
];

/** Plays a season, a quick game and a battle with everyone's Discord in one language. Gives all that was shown. */
export async function tour({ server, bot: { app } }, tag) {
  const locale = matchLocale([tag]);
  const word = (key) => spellingsOf(`words.${key}`, locale)[0];
  const label = (key, facts) => plain(say(key, facts), locale);
  const [mod, ana, bo] = ["Мод", "Аня", "Боря"].map((name, index) =>
    server.addMember(name, { locale: tag, manager: index === 0 }),
  );
  const replies = [];
  const note = async (answer) => {
    const reply = await answer;
    replies.push({ ...reply, buttons: reply.buttons, menus: reply.menus });
    await app.settled();
    return reply;
  };
  const run = (person, command, options) => note(person.run(command, options));
  const pressEach = async (person, reply, but = /^$/) => {
    for (const { custom_id: id, disabled } of reply.buttons)
      if (id && !disabled && !but.test(id)) await note(person.pressId(reply, id));
    for (const { custom_id: id, options } of reply.menus)
      await note(person.pickId(reply, id, options[0].value));
  };

  await run(ana, "join");
  await run(mod, "season start", { name: "Зима", pace: "free", features: "everything", players: 4 });
  await run(ana, "join", { block: 1 });
  await run(bo, "join");
  await run(bo, "join", { block: 2 });
  const moved = await run(ana, "remix", { moves: `${word("move.claim")} G3; ${word("move.claim")} H3` });
  expect(moved.text).toContain(markdown(say("drafts.published", { remix: 3 }), locale));
  for (const moves of ["A1", `${word("move.attack")} A1`, `${word("move.attack")} H3`])
    await run(bo, "remix", { moves });
  await run(ana, "use", { powerup: label("powerups.boom.name") });
  await run(ana, "board", { text: true });
  for (const command of LOOKS) await pressEach(ana, await run(ana, command), /forget/);
  for (const [command, options] of MODERATION) await run(mod, `season ${command}`, options);
  await note(mod.press(await run(mod, "season end"), label("common.confirm")));
  await run(ana, "leaderboard", { "all-time": true });

  await run(ana, "game", { rounds: 2, seconds: 3600 });
  const lobby = await waitFor(
    () => server.general.messages.find(({ buttons }) => /^lobby/.test(buttons[0]?.custom_id)),
    "the lobby",
  );
  await note(bo.press(lobby, label("lobby.button.join")));
  await note(ana.press(lobby, label("lobby.button.start")));
  const thread = server.threads.at(-1);
  for (const person of [ana, bo]) person.channel = thread;
  for (let turn = 1; turn <= 4; turn++) {
    const post = await nthMessage(thread, turn);
    const player = [ana, bo].find(({ id }) => new RegExp(`👉.*${id}`).test(post.text));
    const panel = await run(player, "play");
    await note(player.pressId(panel, panel.buttons[0].custom_id));
    await run(player, "remix");
  }
  expect((await nthMessage(thread, 5)).text).toContain("🏆");

  ana.channel = server.general;
  await pressEach(ana, await run(ana, "hexbox levels"));
  await pressEach(ana, await run(ana, "hexbox play"));
  await run(ana, "hexbox play", { opponent: bo });
  await pressEach(ana, await run(ana, "hexbox battles"));
  return { thread, shown: [...replies, ...server.general.messages, ...thread.messages] };
}

/** A message's text, labels and alt texts. */
export function wordsOf({ text, buttons, menus, files }) {
  const choices = menus.flatMap(({ placeholder, options }) => [
    placeholder,
    ...options.flatMap(({ label, description }) => [label, description]),
  ]);
  return [
    text,
    ...buttons.map(({ label }) => label),
    ...choices,
    ...files.map((file) => file.description),
  ].filter(Boolean);
}
