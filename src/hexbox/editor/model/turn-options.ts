import { english } from "../../../language/markup.ts";
import type { Marks } from "../../render/marks.ts";
import type { BattleAction } from "../../rules/action.ts";
import { type Battle, templateOf, type Unit } from "../../rules/battle.ts";
import type { HexTile } from "../../rules/hex.ts";
import { lookUp } from "../../rules/level.ts";
import { detours, type Route, reach, speedOf } from "../../rules/paths.ts";
import { aims } from "../../rules/zones.ts";
import { abilitySummary } from "../../text/describe.ts";
import { abilityName } from "../../text/names.ts";

/** One thing that the active unit might do with a tile. */
export interface TurnOption {
  key: string;
  name: string;
  about: string;
  color?: string;
  /** Where it is legal; nowhere once it is used up. */
  tiles: HexTile[];
  marks: Marks;
  actionAt(tile: HexTile): BattleAction;
}

export function optionsOf(battle: Battle, unit: Unit): TurnOption[] {
  const { level, activation } = battle;
  const routes = activation?.moved ? new Map<HexTile, Route>() : reach(battle, unit);
  const around = detours(battle, unit, routes);
  const move = (name: string, about: string, actionAt: TurnOption["actionAt"]): TurnOption => {
    const tiles = [...routes.keys()];
    return { key: name, name, about, tiles, marks: { reach: tiles }, actionAt };
  };
  const moves = [move("Move", `speed ${speedOf(battle, unit)}`, (tile) => ({ type: "move", tiles: [tile] }))];
  if (around.size > 0)
    moves.push(
      move("Go round", "a move that avoids traps if it can", (tile) => ({
        type: "move",
        tiles: around.get(tile)?.path ?? [tile],
      })),
    );
  const casts = templateOf(level, unit).abilities.map((id): TurnOption => {
    const ability = lookUp(level.abilities, id);
    const tiles = activation?.cast ? [] : aims(battle, unit, ability);
    return {
      key: `cast ${id}`,
      name: abilityName(level, id),
      about: english(abilitySummary(level, ability)),
      color: ability.color,
      tiles,
      marks: { range: tiles },
      actionAt: (aim) => ({ type: "cast", ability: id, aim }),
    };
  });
  return [...moves, ...casts];
}
