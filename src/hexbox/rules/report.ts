import {
  activeUnit,
  type Battle,
  isInert,
  isUnit,
  type Result,
  type Side,
  turnOrder,
  type Unit,
} from "./battle.ts";
import { type HexTile, tileName } from "./hex.ts";
import { writeMap } from "./map.ts";

type UnitReport = Pick<Unit, "id" | "hp" | "shield" | "stunned" | "crit" | "speedChange"> & {
  side: Side;
  inert: boolean;
};

/** What `hexbox replay --json` prints. */
interface Report {
  round: number;
  result: Result | null;
  active: string | null;
  units: Record<string, UnitReport>;
  objects: Record<string, { id: string; hp: number; lifetime: number }>;
  tags: Record<string, { id: string; lifetime: number }>;
  map: string[];
  order: string[];
}

export function battleReport(battle: Battle): Report {
  const active = activeUnit(battle);
  const objects = battle.bodies.filter((body) => body?.kind === "tag");
  return {
    round: battle.round,
    result: battle.result,
    active: active ? tileName(active.at) : null,
    units: byTile(battle.bodies.filter(isUnit), (unit) => {
      const { id, kind, hp, shield, stunned, crit, speedChange } = unit;
      return { id, side: kind, hp, shield, stunned, crit, speedChange, inert: isInert(battle, unit) };
    }),
    objects: byTile(objects, ({ id, hp, lifetime }) => ({ id, hp, lifetime })),
    tags: byTile(
      battle.tags.filter((tag) => tag !== null),
      ({ id, lifetime }) => ({ id, lifetime }),
    ),
    map: writeMap(battle),
    order: turnOrder(battle).map(({ at }) => tileName(at)),
  };
}

function byTile<One extends { at: HexTile }, Facts>(
  pieces: One[],
  facts: (piece: One) => Facts,
): Record<string, Facts> {
  return Object.fromEntries(pieces.map((piece) => [tileName(piece.at), facts(piece)]));
}
