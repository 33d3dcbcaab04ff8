import { expect, test } from "vitest";
import { waitFor } from "../support/discord/wait.ts";
import { goLive } from "../support/live.ts";

test("through discord.js: the winner is pinged, gets the role, shows their card, and is told of the next season", async () => {
  const { server, mod, logged } = await goLive({ drawn: false });
  const winner = server.addRole("Champion");
  const start = (member) => member.run("season start", { name: "Season 2", players: 4, winner });
  expect((await start(mod)).text).toContain("which you would need too");
  const owner = server.addMember("Owner", { manager: true });
  const tryAsOwner = async () => (await start(owner)).text;
  server.makeOwner(owner);
  await expect.poll(tryAsOwner).toContain("[allow that]");
  server.allow("ManageRoles");
  await expect.poll(tryAsOwner).toContain("has started");

  const ana = server.addMember("Ana");
  await ana.run("join", { block: 1 });
  await ana.run("remix", { moves: "claim G3" });
  await mod.press(await mod.run("season end"), "Confirm");
  const podium = await server.general.waitForMessage("🏆 **Season 2** is over");
  await waitFor(() => ana.roles.includes(winner), "the role");

  const card = await ana.press(podium, "My season");
  expect(card.ephemeral).toBe(true);
  await ana.press(card, "Show everyone");
  expect((await server.general.waitForMessage("**Ana** in **Season 2**")).files).toHaveLength(1);

  expect((await owner.press(podium, "Next season")).ephemeral).toBe(true);
  const opening = await server.general.waitForMessage("You played last time");
  expect(ana.notifications).toEqual([podium, opening]);
  expect(logged).toEqual([]);
});
