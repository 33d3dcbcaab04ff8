import type { JSX } from "preact";
import { english } from "../../../language/markup.ts";
import { drawBattleBoard } from "../../render/board.ts";
import type { Marks } from "../../render/marks.ts";
import { splitName } from "../../render/pieces.ts";
import { type Battle, isInert, isUnit } from "../../rules/battle.ts";
import { type HexTile, tileName } from "../../rules/hex.ts";
import { allTiles, BLOCKED, heightAt } from "../../rules/map.ts";
import { comingUnits, unitCondition } from "../../text/describe.ts";
import { pieceName } from "../../text/names.ts";
import { BoardCanvas, type BoardProps } from "./board.tsx";
import { type EditorScene, PieceToken } from "./picture.tsx";

const ORDER_SHOWN = 24;

export function battleScene(battle: Battle, marks: Marks = {}): EditorScene {
  return { terrain: battle, draw: (pen, radius) => drawBattleBoard(pen, battle, radius, marks) };
}

/** "C4, height 2, Rat, 5 HP, Fire". */
export function tileText(battle: Battle, tile: HexTile): string {
  const height = heightAt(battle, tile);
  const body = battle.bodies[tile];
  const tag = battle.tags[tile];
  return [
    tileName(tile),
    height === BLOCKED ? "blocked" : `height ${height}`,
    body && pieceName(battle.level, body),
    body && (isUnit(body) ? english(unitCondition(battle, body)) : `${body.hp} HP`),
    tag && pieceName(battle.level, tag),
  ]
    .filter(Boolean)
    .join(", ");
}

type BattleBoardProps = Omit<BoardProps, "label" | "scene" | "tiles" | "describe"> & {
  battle: Battle;
  marks?: Marks;
};

export function BattleBoard({ battle, marks, ...handlers }: BattleBoardProps): JSX.Element {
  return (
    <BoardCanvas
      {...handlers}
      label="Board"
      scene={battleScene(battle, marks)}
      tiles={allTiles(battle)}
      describe={(tile) => tileText(battle, tile)}
    />
  );
}

export function TurnOrder({ battle }: { battle: Battle }): JSX.Element {
  const units = comingUnits(battle);
  return (
    <div class="strip">
      <h3>Turn order</h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the keyboard must reach it for that. */}
      <ol class="turn-order" aria-label="Turn order" tabIndex={0}>
        {units.slice(0, ORDER_SHOWN).map((unit) => (
          <li key={unit.serial} aria-current={unit.serial === battle.activation?.serial}>
            <PieceToken piece={unit} size={34} />
            <strong>{splitName(pieceName(battle.level, unit)).words}</strong>
            <span>{`${isInert(battle, unit) ? "✦ " : ""}${tileName(unit.at)}`}</span>
          </li>
        ))}
        {units.length > ORDER_SHOWN && <li class="help">+{units.length - ORDER_SHOWN}</li>}
        {units.length === 0 && <li class="help">Nobody is on the board.</li>}
      </ol>
    </div>
  );
}
