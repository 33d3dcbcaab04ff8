import { Table } from "../support/table.ts";

/** Ana and Bo are neighbours, with Di under Ana. Cy leads, and touches Bo. */
export async function neighbours(options = {}, tableOptions = {}) {
  const table = new Table(tableOptions);
  const [mod, ana, bo, cy, di] = await table.season(["Ana", "Bo", "Cy", "Di"], {
    rules: "fair",
    players: 6,
    ...options,
  });
  await mod.edit("rule alternate off", "open all");
  await mod.edit(
    `tile G1..H6 ${bo.id}`,
    `tile O1..P6 ${cy.id}`,
    `tile Q7..V8 ${cy.id}`,
    `tile A7..F8 ${di.id}`,
  );
  return { table, mod, ana, bo, cy, di };
}

export const lastOffer = (table) => table.matching("offers you a truce").at(-1);

export async function sign(table, one, other) {
  await one.run("truce", { player: other.name });
  return other.press(lastOffer(table), "Accept");
}
