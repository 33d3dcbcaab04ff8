import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { replay } from "../../src/game/record/replay.ts";
import { leaderboard } from "../../src/game/state.ts";
import { gridremix } from "../support/cli.ts";
import { temporaryFolder } from "../support/folder.ts";
import { PROGRAM } from "../support/program.ts";
import { Table } from "../support/table.ts";
import { serveTable, useBrowser } from "./support.ts";

const open = useBrowser();

const MARKUP = `</script><img src=x onerror=alert(1)>**$&<!--`;

test("a record's replay opens as a file, and shows any remix as the rules give it", async () => {
  const path = join(temporaryFolder(), "replay.html");
  const record = join(process.cwd(), "test/fixtures/records/crowded.txt");
  expect(gridremix(["viewer", record, "-o", path]).status).toBe(0);
  const states = new Map();
  const { state, looks } = replay(readFileSync(record), (step) => {
    if (step.events.some(({ type }) => type === "published")) states.set(step.state.remix, step.state);
  });
  const board = await open(`${pathToFileURL(path)}#remix=300`, "desktop");
  const { page } = board;
  const rows = () =>
    page
      .locator("li .standing")
      .evaluateAll((all) =>
        all.map((row) => [...row.children].map((cell) => cell.textContent.split(" ")[0])),
      );
  const expected = (at) =>
    leaderboard(at).map(({ id, rank, size, points }) =>
      [rank, (looks.get(id)?.name ?? id).split(" ")[0], size || "out", points].map(String),
    );
  await board.shows(300);
  await expect.poll(rows).toEqual(expected(states.get(300)));
  const pixels = () =>
    page.locator(".map div canvas").evaluateAll((all) => all.map((canvas) => canvas.toDataURL()).join());
  const drawnAfresh = await pixels();
  for (const remix of [1, 255, 256, 257, state.remix]) {
    await page.getByRole("slider").fill(String(remix));
    await board.shows(remix);
    await expect.poll(rows).toEqual(expected(remix === state.remix ? state : states.get(remix)));
  }
  await page.locator(".chart canvas").waitFor();

  // A drag may leave the slider, and the arrow keys go on from where it ends.
  const rail = await page.locator(".rail").boundingBox();
  const moveTo = (remix, up) => page.mouse.move(rail.x + (rail.width * remix) / state.remix, rail.y - up);
  await moveTo(100, 0);
  await page.mouse.down();
  await board.shows(100);
  await moveTo(-20, 200);
  await board.shows(0);
  await moveTo(299, 0);
  // In Firefox, the click that ends a drag gives no focus.
  await page.evaluate(() => addEventListener("click", (event) => event.preventDefault(), { once: true }));
  await page.mouse.up();
  await moveTo(500, 0);
  await page.keyboard.press("ArrowRight");
  await board.shows(300);
  expect((await pixels()) === drawnAfresh).toBe(true);
  await page.keyboard.press("End");
  await board.shows(state.remix);

  // The address brings back the remix and the view.
  await board.press("Previous remix");
  await page.locator("li .standing").first().click();
  const place = await board.placeOf("C3");
  await page.waitForURL((url) => url.hash.includes(`remix=${state.remix - 1}`));
  // Timers fire in sequence, so the view is written by then.
  await page.evaluate(() => new Promise((go) => setTimeout(go, 400)));
  await page.reload();
  await board.shows(state.remix - 1);
  const again = await board.placeOf("C3");
  expect(again.size).toBe(place.size);
  expect(Math.hypot(again.x - place.x, again.y - place.y)).toBeLessThan(place.size / 4);

  await board.press("Play the remixes");
  await board.shows(state.remix);
  expect(board.faults).toEqual([]);
  expect(board.requests.filter((url) => !url.startsWith("file:"))).toEqual([]);
});

test("markup in every name stays text, on the live board and in /replay's file", async () => {
  const table = new Table();
  const [mod, ana, bo] = await table.season([MARKUP, `<b>${MARKUP}`], { name: MARKUP });
  await ana.remix("claim G3; claim H3");
  await bo.remix("attack H3");
  await mod.run("season announce", { text: `<t:99999999999999:R> ${MARKUP}` });
  await serveTable(table);
  const [file] = (await ana.run("replay")).files;
  expect(file.data.toString()).not.toContain(ana.id);
  const path = join(table.folder, file.name);
  writeFileSync(path, file.data);

  for (const url of [(await mod.run("season share")).buttons[0].url, pathToFileURL(path).href]) {
    const board = await open(url, "desktop");
    const { page } = board;
    await board.shows(4);
    expect(await page.title()).toBe(`${MARKUP} · gridremix`);
    expect(await page.locator("h1").textContent()).toBe(MARKUP);
    await expect.poll(() => page.locator("bdi").allTextContents()).toEqual([MARKUP, `<b>${MARKUP}`]);
    await board.sees(`<b>${MARKUP} took H3 from ${MARKUP}`, ".caption");
    await board.press("News");
    await board.sees(`some day ${MARKUP}`, ".news");

    // A tile's holders are each a jump.
    await board.tap("H3");
    await board.sees(`<b>${MARKUP}'s, no defense`, ".tile-card");
    await board.press(`${MARKUP} #3`);
    await board.shows(3);
    for (const panel of ["Shop", "Rules"]) await board.press(panel);
    await board.sees("Claim", "aside");
    expect(await page.locator("img:not(.picture), .play").count()).toBe(0);
    expect(board.faults).toEqual([]);
  }
});

test("a finger drags and pinches the board, and drags a powerup's zone and the slider; a used link says so", async () => {
  const table = new Table();
  const [mod, ana, bo] = await table.season();
  await serveTable(table);
  const { url } = (await ana.run("map")).buttons[0];
  const board = await open(url);
  await board.shows(2);

  await board.press("Boom");
  await board.gesture([await board.placeOf("G1")], [await board.placeOf("G3")], [await board.placeOf("B7")]);
  await board.sees("takes 4 tiles");
  await board.press("Use boom");
  await board.sees(/claimed [AB]7, [BC]7, [AB]8/);
  await board.press("Undo");

  // A shape is painted by a drag too, and a tap takes a tile out of it again.
  await mod.edit("! put A1 charge");
  await board.press("Charge");
  await board.gesture(
    ...(await Promise.all(["G1", "G2", "G3", "H3"].map(async (tile) => [await board.placeOf(tile)]))),
  );
  await board.sees("takes 4 tiles");
  await board.tap("H3");
  await board.sees("Tap 1 more tile");
  await board.press("Cancel");

  const start = await board.placeOf("C3");
  const at = (across) => ({ x: start.x + across, y: start.y });
  await board.gesture([at(0)], [at(-30)], [at(-60)]);
  expect((await board.placeOf("C3")).x).toBeCloseTo(start.x - 60, 0);
  await board.gesture([at(-20), at(20)], [at(-30), at(30)], [at(-40), at(40)]);
  expect((await board.placeOf("C3")).size).toBeCloseTo(2 * start.size, 0);
  // The game runs on the real clock, and a Saturday has the boost.
  await board.sees(/[23] turns left/);

  // An undo reaches the page too.
  await bo.remix("claim H3");
  await board.shows(3);
  await mod.confirm("season undo");
  await board.shows(2);

  await board.press("Open the timeline");
  const rail = await board.page.locator(".rail").boundingBox();
  await board.gesture(...[1, 0.7, 0.5].map((share) => [{ x: rail.x + share * rail.width, y: rail.y }]));
  await board.shows(1);
  expect(board.faults).toEqual([]);

  await (await open(url)).sees("used already");
});

test("gridremix play --web is played by keyboard against the computer, and answers only to its own name", async () => {
  const folder = temporaryFolder();
  const game = spawn(process.execPath, [PROGRAM, "play", "--web"], {
    cwd: folder,
    env: { GRIDREMIX_DATA: folder },
  });
  onTestFinished(() => void game.kill("SIGKILL"));
  const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec(await once(game.stdout, "data"));
  const board = await open(url, "desktop");
  const { keyboard } = board.page;
  await board.shows(4);
  await board.sees("The most land wins");
  await board.page.getByRole("application").focus();
  await keyboard.press("n");
  await board.sees(/[A-Z]\d+: .*A target/, "main [aria-live]");
  for (const key of ["Enter", "n", "Enter"]) await keyboard.press(key);
  await board.page.getByRole("button", { name: "Publish", disabled: false }).press("Enter");
  await board.sees("Build a tower");
  expect(board.faults).toEqual([]);

  const ask = async (method, headers) =>
    (
      await once(
        request(`${url}api/seasons/1/${method === "GET" ? "news" : "actions"}`, { method, headers }).end(),
        "response",
      )
    )[0].resume().statusCode;
  expect(await ask("GET", {})).toBe(200);
  expect(await ask("GET", { host: "evil.example" })).toBe(403);
  expect(await ask("POST", { origin: "https://evil.example" })).toBe(403);
  game.kill("SIGINT");
  expect(await once(game, "exit")).toEqual([0, null]);
});

test("a bank of remixes is drafted in a row, and one tap publishes it once", async () => {
  const table = new Table();
  const [, ana] = await table.season(["Ana", "Bo"], { pace: "daily" });
  await serveTable(table);
  const board = await open((await ana.run("map")).buttons[0].url);
  await board.sees("3 remixes saved up");
  await board.tap("G1", "G2");
  await board.sees("add remix 2 of 3");
  await board.tap("G3", "G4", "G5");
  await board.page.getByRole("button", { name: "Publish 3 remixes · 1 turn unused" }).dblclick();
  await board.sees("Published as remixes #3 to #5");
  await board.sees("Your next remix is ready in 8 hours");
  expect(table.state).toMatchObject({ remix: 5, players: [{ size: 41 }, { size: 36 }] });
  expect(board.faults).toEqual([]);
});

test("Discard empties the draft, and Pass asks first", async () => {
  const table = new Table();
  const [, ana] = await table.season(["Ana", "Bo"], { pace: "daily" });
  await serveTable(table);
  const board = await open((await ana.run("map")).buttons[0].url);
  await board.sees("2 turns left");
  await board.tap("G1", "G2");
  await board.sees("Your draft: claimed G1; claimed G2");
  await board.press("Discard");
  await board.sees("Draft discarded");
  await board.sees("2 turns left. Tap a lit tile");
  await board.press("Pass");
  await board.sees("Pass? That spends a remix");
  expect(table.state.remix).toBe(2);
  await board.press("Yes, pass");
  await board.shows(3);
  expect(table.state.players[0].size).toBe(36);
  expect(board.faults).toEqual([]);
});

test("once a player turns confirm off, their open page publishes on the last turn and passes at once", async () => {
  const table = new Table();
  const [, ana] = await table.season(["Ana", "Bo"], { pace: "daily" });
  await serveTable(table);
  const board = await open((await ana.run("map")).buttons[0].url);
  await board.sees("2 turns left");
  await ana.run("settings", { confirm: false });
  // The page has the setting by the time that it shows a later change.
  await ana.run("claim", { tile: "G1" });
  await board.sees("1 turn left");
  await board.tap("G2");
  await board.sees("Published as remix #3");
  await board.press("Pass");
  await board.sees("Published as remix #4");
  expect(table.state).toMatchObject({ remix: 4, players: [{ size: 38 }, { size: 36 }] });
  expect(board.faults).toEqual([]);
});

test("a browser that scrambles what a canvas holds is told why the board looks wrong", async () => {
  const table = new Table();
  const [mod] = await table.season();
  await serveTable(table);
  const board = await open((await mod.run("season share")).buttons[0].url);
  await board.shows(2);
  expect(await board.page.locator(".messages").textContent()).toBe("");

  await board.page.addInitScript(`OffscreenCanvasRenderingContext2D.prototype.getImageData = (x, y, width, height) =>
    new ImageData(new Uint8ClampedArray(4 * width * height).fill(255), width);`);
  await board.page.reload();
  await board.sees("Allow canvas data", ".messages");
});
