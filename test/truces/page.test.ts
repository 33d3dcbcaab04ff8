import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { DAY } from "../../src/game/vocabulary.ts";
import { linkOf, serveTable, useBrowser } from "../web/support.ts";
import { lastOffer, neighbours } from "./support.ts";

const open = useBrowser();

test("a truce is offered and accepted on the page, and a watcher is sent no Discord id", async () => {
  const { table, mod, ana, bo } = await neighbours({ days: 14 });
  await serveTable(table);
  for (let swap = 0; swap < 3; swap++) {
    await bo.remix("attack F3");
    await ana.remix("attack F3");
  }
  const [anas, bos] = [await open(await linkOf(ana)), await open(await linkOf(bo))];
  await bos.press("Carry on");
  await bos.press(/Offer a truce/);
  await bos.sees("You and Ana keep swapping tiles", ".play");
  await bos.press("Offer a truce");
  await bos.sees("You offered Ana a truce");
  await table.app.settled();
  expect(lastOffer(table).pings).toEqual([ana.id]);
  await anas.snap("truce-waiting");
  await anas.press(/A truce is offered/);
  expect(await anas.violations()).toEqual([]);
  await anas.snap("truce-asked");
  await anas.press("Accept");
  await anas.sees("You and Bo have a truce");
  // The answer comes before the news of it, which closes the question and so moves the map.
  await anas.sees("2 turns left", ".play");
  await anas.tap("F1");
  await anas.sees("in a truce with Bo until", ".tile-card");
  await anas.snap("truce-signed");

  const watcher = await open(await linkOf(mod, "season share"), "desktop");
  await watcher.sees("Bo and Ana signed a truce.", ".caption");
  const [replay] = (await ana.run("replay")).files;
  const file = replay.data.toString();
  const log = gunzipSync(Buffer.from(/"data":"(H4sI[^"]+)"/.exec(file)[1], "base64")).toString();
  expect(log).toContain('{"type":"truce","player":"p2","partner":"p1"');
  for (const text of [await watcher.page.content(), file, log]) expect(text).not.toContain(ana.id);

  expect([...anas.faults, ...bos.faults]).toEqual([]);

  await table.pass(11 * DAY);
  const later = await open(await linkOf(ana));
  await later.sees("A powerup that you haven't used by then is wasted.", ".play");
  await table.pass(DAY);
  await watcher.sees("The calm is on", ".caption");
  expect([...later.faults, ...watcher.faults]).toEqual([]);
});
