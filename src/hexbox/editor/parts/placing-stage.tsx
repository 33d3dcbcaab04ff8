import type { JSX } from "preact";
import { setUp } from "../../rules/battle.ts";
import type { HexTile } from "../../rules/hex.ts";
import { type PieceSection, piecesLost, togglePiece } from "../model/board-edits.ts";
import { NOUNS, nameOf } from "../model/definitions.ts";
import { notify } from "../state/messages.ts";
import { findingsAt } from "../state/navigation.ts";
import { editLevel, level } from "../state/session.ts";
import { BattleBoard, TurnOrder } from "./battle-board.tsx";
import { Remarks } from "./remarks.tsx";

export function PlacingStage({
  section,
  id,
}: {
  section: PieceSection;
  id: string | undefined;
}): JSX.Element {
  const battle = setUp(level.value);
  const first = `Press “New ${NOUNS[section]}” to make one, then place it here.`;
  const pick = (tile: HexTile): void => {
    const before = level.value;
    editLevel((copy) => {
      const refusal = id === undefined ? first : togglePiece(copy, section, id, tile);
      const lost = piecesLost(before, copy);
      notify(refusal ?? (lost && `Took ${lost} off the board. Undo reverses it.`));
    });
  };
  return (
    <>
      <p class="prompt">
        {id === undefined
          ? first
          : `Click a tile to place ${nameOf(level.value, section, id)}. Click a copy to take it off.`}
      </p>
      <BattleBoard battle={battle} onPick={pick} />
      <div class="stage-remarks">
        <Remarks of={findingsAt([section])} />
      </div>
      {section !== "tags" && <TurnOrder battle={battle} />}
    </>
  );
}
