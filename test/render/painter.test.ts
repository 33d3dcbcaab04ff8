import { once } from "node:events";
import { afterAll, expect, test } from "vitest";
import { UserError } from "../../src/language/user-error.ts";
import { boardPicture } from "../../src/render/board-picture.ts";
import { Painter } from "../../src/render/painter.ts";
import { isThreadDeath, WorkerThread } from "../../src/runtime/workers.ts";
import { fixture, joins, staged } from "./support.ts";

const { scene } = staged(fixture("crowded"));
const painter = new Painter();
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
  const broken = paintBoard({ ...scene, state: undefined }, {});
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
  expect(finished.slice(0, 5)).toEqual(expect.arrayContaining(["post", "preview"]));
  await expect(painter.draw("reply", "board", largest)).resolves.toBeDefined();
});

test.each(["starting", "drawing"])(
  "a picture survives its thread's death while %s, as do later ones",
  async (moment) => {
    const own = new Painter();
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
