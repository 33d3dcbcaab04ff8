import { replay } from "../../src/game/record/replay.ts";
import { waitFor } from "../support/discord/wait.ts";

/** For `faults`: an interaction's first response, and the edit that fills it in. */
export const ACKNOWLEDGEMENT = /^POST \/interactions\//;
export const REPLY = /^PATCH \/webhooks\//;

export const boardsIn = (channel) => channel.matching(/^## /);
export const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);

export const OPENING =
  "! rule alternate off\n! rule unlock.bolt 0\n! rule unlock.nuke 0\na: join 1\nb: join 2\n";
export const LARGEST_BOARD = "! rule rows 10\n! rule columns 24\n! rule lane 4\n";
export const repeat = (times, line) => `${upTo(times).map(line).join("\n")}\n`;

/** One post may hold several remixes, each from a line of its own, in any language. */
export const REMIX = /^\*\*\p{L}+\s?#(\d+)\*\*/gmu;
export const remixesIn = ({ text }) => [...text.matchAll(REMIX)].map(([, number]) => Number(number));

/** The numbers of the remixes that a channel shows, oldest first. */
export const postedIn = (channel) => channel.messages.flatMap(remixesIn);

/** A season with no waiting, once its joins (remixes 1 and 2, by default) are posted and its board is pinned. */
export async function startSeason(server, { names = ["Ana", "Bo"], name = "Winter" } = {}) {
  const mod = server.addMember("Mod", { manager: true });
  const news = server.addChannel("news");
  await mod.run("season start", { name, news, pace: "free", features: "everything", players: 6 });
  await mod.run("season rule", { name: "alternate", value: "off" });
  await mod.run("season rule", { name: "boost.hours", value: "0" });
  const players = names.map((each) => server.addMember(each));
  for (const [index, player] of players.entries()) await player.run("join", { block: index + 1 });
  const channel = server.general;
  const posted = (remix) => channel.waitForMessage(`**Remix #${remix}**`);
  await posted(players.length);
  await waitFor(() => channel.pins.length > 0, "the pinned board");
  const record = async () => String((await mod.run("season export")).files[0].data);
  const state = async () => replay(await record()).state;
  return { server, mod, players, ana: players[0], bo: players[1], channel, news, posted, record, state };
}

export async function pass(player, delivery = {}) {
  return (await player.run("remix", { moves: "pass" }, delivery)).text;
}
