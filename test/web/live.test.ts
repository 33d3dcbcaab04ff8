import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tileAt } from "../../src/game/board.ts";
import { readCell } from "../../src/game/cell.ts";
import { POWERUPS } from "../../src/game/powerups/index.ts";
import { capitalize } from "../../src/language/english.ts";
import { english } from "../../src/language/markup.ts";
import { viewSeason } from "../../src/season/view.ts";
import { currentSeason } from "../../src/store/seasons.ts";
import { powerupName } from "../../src/text/powerups.ts";
import { waitFor } from "../support/discord/wait.ts";
import { goLive } from "../support/live.ts";
import { START } from "../support/table.ts";
import { useBrowser } from "./support.ts";

const open = useBrowser();

/** Ana's land is A1..F6, and Bo's I1..N6. What to tap for each kind, and the move that it makes. */
const USES = {
  boom: [["H1"], "use boom G1"],
  drill: [["A7"], "use drill A7"],
  block: [["F6"], "use block F6"],
  charge: [["G5", "H5", "H6", "H7"], "use charge G5 H5 H6 H7"],
  nuke: [["J2"], "use nuke I1"],
  bolt: [["H4"], "use bolt F4 right"],
  burst: [[], "use burst"],
  freeze: [[], "use freeze"],
};

test("a member signs in from /map, joins, and plays every powerup by touch, across a restart", async () => {
  const live = await goLive({ now: () => START, drawn: false, start: false });
  await live.start({ web: { port: 0 } });
  const { server, mod } = live;
  const web = { port: Number(new URL(live.bot.app.webUrl).port) };
  const [ana, bo] = ["Ana", "Bo"].map((name) => server.addMember(name));
  const view = () => viewSeason(live.bot.app, currentSeason(live.bot.app.db, server.id));
  const posted = (remix) => waitFor(() => server.general.matching(`**Remix #${remix}**`)[0], `post ${remix}`);
  await mod.run("season start", { name: "Winter", pace: "free", features: "everything", players: 6 });
  await mod.run("season rule", { name: "alternate", value: "off" });
  await bo.run("join", { block: 2 });

  const reply = await ana.run("map");
  expect(reply.ephemeral).toBe(true);
  const board = await open(ana.link(reply, "Open the map"));
  await board.shows(1);
  await board.tap("B2");
  await board.press("Join on block 1");
  await board.sees("2 turns left");
  await expect.poll(async () => (await board.placeOf("G3")).size).toBeGreaterThan(24);
  expect(await board.page.evaluate(() => document.cookie)).toBe("");

  // A later visit, from the link's button to a published remix.
  await board.page.goto("about:blank");
  await board.page.goto(ana.link(await ana.run("map"), "Open the map"));
  board.taps = 1;
  await board.shows(2);
  await board.tap("G3", "H3");
  await board.press("Publish");
  await board.sees("Published as remix #3");
  expect(board.taps).toBeLessThanOrEqual(5);
  expect((await posted(3)).text).toMatch(/Ana.*G3.*H3/s);
  await board.page.waitForURL((url) => !url.hash.includes("key="));

  // A remix from Discord arrives, and spoils the draft.
  await board.tap("G4", "H4");
  await board.sees(/claimed G4; claimed H4/);
  await bo.run("remix", { moves: "claim H4" });
  await board.sees("Bo claimed H4", ".caption");
  await board.sees("The board has changed");
  await board.press("Keep what still works");
  await board.press("Undo");
  await board.sees("2 turns left");

  await live.stop();
  await board.sees("may be behind");
  await live.start({ web });
  await bo.run("remix", { moves: "claim O1" });
  await board.sees("Bo claimed O1", ".caption");
  await board.page.getByText("may be behind").waitFor({ state: "detached" });

  await mod.run("season edit", { line: `! points ${ana.id} 500` });
  expect(Object.keys(USES).sort()).toEqual([...POWERUPS].sort());
  const publish = async () => {
    const remix = view().state.remix + 1;
    await board.press(/^Publish/);
    await board.sees(`Published as remix #${remix}`);
    return remix;
  };
  for (const [kind, [tiles, line]] of Object.entries(USES)) {
    const name = english(powerupName(kind));
    await board.press("My land");
    if (!["boom", "drill", "block", "freeze"].includes(kind)) {
      await board.press("Shop");
      await board.press(`Buy ${capitalize(name)}`);
      await board.tap("B2");
      await publish();
    }
    await board.press(capitalize(name));
    await board.tap(...tiles);
    await board.press(`Use ${name}`);
    const remix = await publish();
    expect(live.bot.app.db.$client.prepare("SELECT line FROM entries ORDER BY seq DESC").get().line).toBe(
      `${ana.id}: ${line}`,
    );
    expect((await posted(remix)).text).toContain(name);
  }
  expect(tileAt(view().state.board, readCell("N4")).owner).toBe(ana.id);
  await live.bot.app.settled();
  expect(
    readdirSync(join(live.folder, "archive"), { recursive: true }).filter((file) => file.endsWith(".png"))
      .length,
  ).toBeGreaterThanOrEqual(view().state.remix - 1);

  // She is frozen, so her next remix is queued.
  await board.tap("B7");
  await board.press(/^Queue/);
  await board.sees("Queued:");

  await mod.press(await mod.run("season end"), "Confirm");
  await board.sees("The season is over. Ana wins");
  const last = await waitFor(() => server.general.matching("The replay of")[0], "the replay");
  expect(last.files.map(({ name }) => name)).toEqual(["Winter-replay.html"]);

  await ana.run("map", { signout: true });
  await board.sees("aren't signed in");
  expect(board.faults).toEqual([]);
  expect(board.requests.filter((url) => !url.startsWith(live.bot.app.webUrl))).toEqual([]);
  expect(live.logged).toEqual([]);
});
