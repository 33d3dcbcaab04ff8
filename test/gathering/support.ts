import { DAY } from "../../src/game/vocabulary.ts";
import { START, Table } from "../support/table.ts";

export const KICK_OFF = START + 2 * DAY;

/** A season that starts in two days, with these people signed up. */
export async function gathering(names = ["Ana", "Bo"], options = {}, table = new Table()) {
  const mod = table.person("Mod", { moderator: true });
  const opened = await mod.run("season start", { name: "Cup 07", starts: "in 2 days", ...options });
  const people = names.map((name) => table.person(name));
  for (const person of people) await person.run("join");
  return { table, mod, opened, people, ana: people[0], bo: people[1] };
}

export async function kickedOff(names?: string[], options?: object) {
  const gathered = await gathering(names, options);
  await gathered.table.pass(2 * DAY);
  return gathered;
}

export const crowd = (count) => Array.from({ length: count }, (_, index) => `P${index}`);
export const pingsOf = (posts) => posts.flatMap(({ pings }) => pings);
export const idsOf = (people) => people.map(({ id }) => id);
