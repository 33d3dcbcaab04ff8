import { expect, test } from "vitest";
import { MINUTE } from "../../src/game/vocabulary.ts";
import { ensureGuild } from "../../src/runtime/servers.ts";
import { transact } from "../../src/runtime/transaction.ts";
import { dealGame } from "../../src/season/quick/deal.ts";
import { findSeason, insertSeason } from "../../src/store/seasons.ts";
import { waitFor } from "../support/discord/wait.ts";
import { Table } from "../support/table.ts";
import { gather, goQuick, pressStart, skip, startGame, TURN } from "./support.ts";

test("a lobby seats six, gives a computer's seat to a person, and refuses each wrong press", async () => {
  const { server } = await goQuick();
  const { people, lobby } = await gather(server, ["Ana"], { computers: 4, level: "hard" });
  const [ana] = people;
  const others = ["Bo", "Cy", "Dee", "Eli", "Fay", "Gus"].map((name) => server.addMember(name));
  expect(lobby.text).toContain("A computer will fill the odd seat");
  expect((await ana.press(lobby, "Join")).text).toContain("seated already");
  expect((await others[0].press(lobby, "Start")).text).toContain("Press **Join** first");
  expect((await ana.press(lobby, "Add computer")).text).toContain("5 hard computers");
  expect((await ana.press(lobby, "Add computer")).text).toContain("All 6 seats are taken");
  for (const person of others.slice(0, 5)) await person.press(lobby, "Join");
  expect(lobby.text).not.toContain("computer");
  expect((await others[5].press(lobby, "Join")).text).toContain("All 6 seats are taken");
  expect((await ana.press(lobby, "Leave")).text).toContain("5 of 6");
});

test("a lobby closes when it is idle or empty, and its old buttons say so", async () => {
  const live = await goQuick();
  const left = await gather(live.server, ["Ana"]);
  const idle = await gather(live.server, left.people);
  const join = idle.lobby.buttons[0].custom_id;
  await skip(live, 14 * MINUTE);
  expect(left.lobby.text).toContain("Everyone left");
  expect(idle.lobby.buttons).toHaveLength(4);
  await skip(live, MINUTE);
  await waitFor(() => idle.lobby.text.includes("Nobody started it"), "the lobby to expire");
  expect(idle.lobby.buttons).toEqual([]);
  expect((await live.mod.pressId(idle.lobby, join)).text).toContain("This lobby is closed");
});

test("a missing permission is named before a lobby opens, and again at the start", async () => {
  const { server, mod } = await goQuick();
  server.general.deny("CreatePublicThreads", "SendMessagesInThreads");
  expect((await mod.run("game")).text).toContain("I lack Create Public Threads, Send Messages in Threads");
  server.general.allow("CreatePublicThreads", "SendMessagesInThreads");
  const { lobby } = await gather(server, [mod]);
  server.general.deny("AttachFiles");
  expect((await pressStart(mod, lobby)).text).toContain("I lack Attach Files");
  expect(server.threads).toEqual([]);
});

test("at Discord's cap on threads, the lobby stays open", async () => {
  const { server, mod } = await goQuick();
  const { lobby } = await gather(server, [mod]);
  server.maxActiveThreads = 0;
  expect((await pressStart(mod, lobby)).text).toContain("as many open threads as Discord allows");
  server.maxActiveThreads = 1;
  await pressStart(mod, lobby);
  expect((await server.threads[0].waitForMessage(TURN)).pinged).toEqual([mod.id]);
});

test("a person plays three games at once, and a server twenty", async () => {
  const { server, mod } = await goQuick();
  for (let game = 0; game < 3; game++) await startGame(server, [mod]);
  expect((await mod.run("game")).text).toContain(`<#${server.threads[0].id}>`);
  for (let lobby = 0; lobby < 17; lobby++) await server.addMember(`P${lobby}`).run("game");
  expect((await server.addMember("Late").run("game")).text).toContain("has 20 games and lobbies");
});

test("a server keeps its latest 200 finished games, and every running one", async () => {
  const table = new Table();
  const people = [table.person("Ana")];
  const row = {
    kind: "quick",
    guildId: "1",
    name: "Old",
    boardChannelId: "9",
    newsChannelId: "9",
    startedAt: 0,
  };
  const old = transact(table.app, (tx) => {
    ensureGuild(tx, "1");
    const ids = Array.from(
      { length: 202 },
      (_, index) => insertSeason(tx.db, { ...row, endedAt: index || null }).id,
    );
    dealGame(tx, { kind: "quick", guildId: "1", title: "New", people, computers: 1, level: "easy" });
    return ids;
  });
  expect(old.filter((id) => !findSeason(table.app.db, id))).toEqual([old[1]]);
});
