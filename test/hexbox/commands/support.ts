import { randomBytes } from "node:crypto";
import { CanvasElement as Canvas } from "@napi-rs/canvas";
import { onTestFinished, vi } from "vitest";
import { hexboxBattles } from "../../../src/hexbox/store/schema.ts";
import { Table, upload } from "../../support/table.ts";
import { sketch, spell } from "../support.ts";

export const duel = {
  ...sketch({ map: "0 0 0 0 0", place: "knight A1, rat E1", abilities: { zap: spell({ damage: 5 }) } }),
  name: "Duel",
};
export const labels = ({ buttons }) => buttons.map(({ label }) => label);
export const saved = (table) => table.app.db.select().from(hexboxBattles).all();

export function drawnTableOf(...names) {
  const table = new Table();
  return [table, ...names.map((name) => table.person(name))];
}

/** Its pictures are drawn, but not turned into pixels, which is most of a press's cost. */
export function tableOf(...names) {
  const encode = vi.spyOn(Canvas.prototype, "encode").mockImplementation(async () => randomBytes(8));
  onTestFinished(() => encode.mockRestore());
  return drawnTableOf(...names);
}

export async function challenge() {
  const [table, ana, bo, cy] = tableOf("Ana", "Bo", "Cy");
  return { table, ana, bo, cy, invitation: await battleOn(ana, duel, { opponent: bo }) };
}

export const levelFile = (level, name = "level.json") => ({ file: upload(name, JSON.stringify(level)) });

/** Uploads a level and starts a battle on it. */
export async function battleOn(person, level, options = {}) {
  await person.run("hexbox upload", levelFile({ name: "Test", ...level }));
  return person.run("hexbox play", { level: level.name ?? "Test", ...options });
}

/** Plays an action of `hexbox replay` by menus and buttons, for a member of a `Table` or of the stand-in. */
export async function click(person, shown, line, level) {
  const [verb, ...words] = line.split(" ");
  if (verb === "end") return person.press(shown, "End turn");
  if (verb === "move") return person.press(await person.pick(shown, words.at(-1)), "Move");
  const aiming = await person.pick(shown, new RegExp(`^${level.abilities[words[0]].name}( ·|$)`));
  return person.press(await person.pick(aiming, words[1]), "Cast");
}
