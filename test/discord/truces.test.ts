import { expect, test } from "vitest";
import { startSeason } from "../faults/support.ts";
import { waitFor } from "../support/discord/wait.ts";
import { goLive } from "../support/live.ts";

test("an offer pings its player, and their Accept after a restart signs it and closes the post", async () => {
  const live = await goLive({ drawn: false });
  const { mod, players, channel, record } = await startSeason(live.server, { names: ["Ana", "Bo", "Cy"] });
  const [ana, bo, cy] = players;
  await mod.run("season rule", { name: "truce.hours", value: "72" });
  for (const line of ["open all", `tile G1..H6 ${bo.id}`, `tile O1..V8 ${cy.id}`])
    await mod.run("season edit", { line });

  const { choices } = await ana.autocomplete("truce", "player", "b");
  expect((await ana.run("truce", { player: choices[0].value })).text).toContain("You offered **Bo** a truce");
  const offer = await channel.waitForMessage("offers you a truce");
  expect(offer.pinged).toEqual([bo.id]);
  await live.restart();

  expect(await cy.press(offer, "Accept")).toMatchObject({
    ephemeral: true,
    text: expect.stringContaining("Only **Bo**"),
  });
  expect(await bo.press(offer, "Accept")).toMatchObject({
    ephemeral: true,
    text: expect.stringContaining("have a truce"),
  });
  await waitFor(() => offer.text.includes("accepted"), "the offer to close");
  expect(offer.buttons).toEqual([]);
  await channel.waitForMessage("signed a truce");
  expect(await record()).toContain(`${ana.id}: truce ${bo.id}`);
  expect([live.discord.refusals, live.logged]).toEqual([[], []]);
});
