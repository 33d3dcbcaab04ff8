import { once } from "node:events";
import { setImmediate } from "node:timers/promises";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { UserError } from "../../src/language/user-error.ts";
import { boardPicture } from "../../src/render/board-picture.ts";
import { Painter } from "../../src/render/painter.ts";
import { isThreadDeath, WorkerThread } from "../../src/runtime/workers.ts";
import { Table } from "../support/table.ts";
import { fixture, joins, staged } from "./support.ts";

const { scene } = staged(fixture("crowded"));
const painter = new Painter(2);
afterAll(() => painter.close());
const paintBoard = async (board, options) => (await painter.draw("post", "board", board, options)).data;

test("the painter's thread gives each asker their own board", async () => {
  const notes = ["One", "Two", "Three"];
  const painted = await Promise.all(notes.map((note) => paintBoard(scene, { note })));
  for (const [index, note] of notes.entries()) {
    expect(painted[index].equals((await boardPicture(scene, { note })).data)).toBe(true);
  }
});

test("a board that can't be drawn fails alone", async () => {
  const broken = paintBoard({ ...scene, looks: undefined }, {});
  const sound = paintBoard(scene, {});
  await expect(broken).rejects.toThrow(TypeError);
  expect((await sound).length).toBeGreaterThan(0);
});

test("maps come with their text, for a terminal", async () => {
  const numbered = [{ cell: { x: 3, y: 3 }, number: 125 }];
  expect((await painter.draw("reply", "zoom", scene, { focus: [], numbered })).asText(false)).toContain(
    "125",
  );
  expect((await painter.draw("reply", "board", scene)).asText(false)).toContain("rank 1");
});

test("of 200 largest boards asked at once, the surplus is refused, and a post and a preview go first", async () => {
  const largest = staged(`! rule columns 20\n! rule rows 12\n${joins(240)}`).scene;
  const finished: string[] = [];
  const note = (what: string) => () => finished.push(what);
  const boards = Array.from({ length: 200 }, () =>
    painter.draw("reply", "board", largest).then(note("board"), (error) => error),
  );
  await Promise.all([
    painter.draw("reply", "zoom", scene, { focus: [{ x: 1, y: 1 }] }).then(note("preview")),
    painter.draw("post", "post", scene, { remixes: [] }).then(note("post")),
  ]);
  const refusals = (await Promise.all(boards)).filter((result) => result instanceof UserError);
  expect(refusals).toHaveLength(184);
  expect(refusals[0].message).toContain("already drawing 16 whole boards");
  expect(finished).toHaveLength(18);
  expect(finished.slice(0, 6)).toEqual(expect.arrayContaining(["post", "preview"]));
  await expect(painter.draw("reply", "board", largest)).resolves.toBeDefined();
});

/** What the painter hands to its threads, in order. Nothing is drawn. */
async function orderOf(ask) {
  const own = new Painter(2);
  const spy = vi.spyOn(WorkerThread.prototype, "run").mockResolvedValue({ data: Buffer.alloc(0) });
  await Promise.all(ask((purpose, name, shown, title) => own.draw(purpose, name, { ...shown, title })));
  const titles = spy.mock.calls.map(([, request]) => request.scene.title);
  spy.mockRestore();
  await own.close();
  return titles;
}

test("a quick game goes before posts, those before replies, and those before the archive and pins", async () => {
  const game = staged(`! rule expand off\n! rule rounds 12\n${joins(2)}`).scene;
  const order = await orderOf((draw) => [
    ...["first", "second", "third"].map((title) => draw("post", "post", scene, title)),
    draw("archive", "board", scene, "archive"),
    draw("pin", "board", scene, "pin"),
    draw("reply", "board", scene, "whole board"),
    draw("reply", "shop", scene, "reply"),
    draw("post", "post", scene, "post"),
    draw("reply", "shop", game, "tap"),
    draw("post", "turn", game, "turn"),
  ]);
  expect(order.slice(3)).toEqual(["tap", "turn", "post", "reply", "whole board", "archive", "pin"]);
});

test("the archive and pins always leave room for a picture that someone waits for", async () => {
  const order = await orderOf((draw) => [
    ...Array.from({ length: 5 }, () => draw("archive", "board", scene, "archive")),
    draw("reply", "shop", scene, "reply"),
  ]);
  expect(order.indexOf("reply")).toBe(2);
});

test("a busy archive doesn't starve the pinned boards, nor they it", async () => {
  const asked = ["archive", "archive", "archive", "pin", "archive", "pin"];
  expect(await orderOf((draw) => asked.map((purpose) => draw(purpose, "board", scene, purpose)))).toEqual(
    asked,
  );
});

test("seasons that are due wait for a line of posts, but not for the archive's backlog", async () => {
  const own = new Painter(2);
  const spy = vi.spyOn(WorkerThread.prototype, "run").mockReturnValue(new Promise(() => {}));
  onTestFinished(() => spy.mockRestore());
  const hasRoomAfter = (purpose) => {
    for (let count = 0; count < 10; count++) void own.draw(purpose, "board", scene);
    return Promise.race([own.fewerThan(2).then(() => true), setImmediate(false)]);
  };
  expect(await hasRoomAfter("archive")).toBe(true);
  expect(await hasRoomAfter("post")).toBe(false);
});

test.each([
  [2, 1],
  [4, 2],
])("with %i cores, %i threads draw the same pictures", async (cores, threads) => {
  const own = new Painter(cores);
  const spy = vi.spyOn(WorkerThread.prototype, "run");
  const [board, shop] = await Promise.all([
    own.draw("archive", "board", scene),
    own.draw("reply", "shop", scene),
  ]);
  expect(new Set(spy.mock.contexts).size).toBe(threads);
  spy.mockRestore();
  await own.close();
  expect(board.data.equals((await boardPicture(scene)).data)).toBe(true);
  expect(shop.data.equals((await painter.draw("reply", "shop", scene)).data)).toBe(true);
});

test("HEX-BOX's picture is the same from the painter's thread", async () => {
  const table = new Table({ drawn: true });
  const [{ data, asText }] = (await table.person("Ana").run("hexbox play")).files;
  const [inProcess] = (await new Table().person("Ana").run("hexbox play")).files;
  expect(data.equals(inProcess.data)).toBe(true);
  expect(asText(false)).toContain("A1");
});

test.each(["starting", "drawing"])(
  "a picture survives its thread's death while %s, as do later ones",
  async (moment) => {
    const own = new Painter(2);
    const started = once(process, "worker");
    const first = own.draw("post", "board", scene);
    const [worker] = await started;
    if (moment === "drawing") await first;
    const drawing = own.draw("post", "board", scene, { note: moment });
    await worker.terminate();
    await first;
    expect((await drawing).data.length).toBeGreaterThan(0);
    expect((await own.draw("post", "board", scene)).data.length).toBeGreaterThan(0);
    await own.close();
  },
);

test("a thread that exits cleanly fails its task, and another takes the next", async () => {
  const thread = new WorkerThread({ heapMb: 64, youngHeapMb: 8, idleTimeout: 1000 });
  const task = { file: "../test/render/exiting-task.mjs" };
  await expect(thread.run(task, "exit")).rejects.toSatisfy(isThreadDeath);
  expect(await thread.run(task, "stay")).toBe("stay");
  await thread.close();
});
