import { oneLine, shorten } from "../../language/strings.ts";
import { say, type Text } from "../../language/text.ts";
import { visibleName } from "../../text/names.ts";
import { type BattlePiece, definitionOf } from "../rules/battle.ts";
import { tileName } from "../rules/hex.ts";
import { type Level, lookUp } from "../rules/level.ts";

const MAX_NAME = 40;
const MAX_KEY = 40;
const MAX_DESCRIPTION = 250;

/** A level's names may be of any length; this is how much of one is shown. */
export function shortName(name: string): string {
  return shorten(oneLine(name.slice(0, 10 * MAX_NAME)), MAX_NAME) || "?";
}

export function memberName({ name, id }: { name: string; id: string }): string {
  return shortName(visibleName(name, id));
}

export function levelName({ name }: Pick<Level, "name">): Text {
  return name ? shortName(name) : say("hexbox-pieces.untitled");
}

/** "Barrel Run!" is `barrel-run`. Empty if the name has no letter or digit. */
export function keyFor(name: string): string {
  const words =
    name
      .normalize("NFKC")
      .toLowerCase()
      .match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? [];
  return shorten(words.join("-"), MAX_KEY + 1).replace(/-?…$/, "");
}

export function pieceName(level: Level, piece: Pick<BattlePiece, "kind" | "id">): string {
  return shortName(definitionOf(level, piece).name);
}

/** "Rat (C4)". */
export function pieceAt(level: Level, piece: Pick<BattlePiece, "kind" | "id" | "at">): Text {
  return say("hexbox-pieces.at", { name: pieceName(level, piece), tile: tileName(piece.at) });
}

export function abilityName(level: Level, id: string): string {
  return shortName(lookUp(level.abilities, id).name);
}

export function signed(amount: number): Text {
  return say("hexbox-pieces.signed", { isNegative: amount < 0, size: Math.abs(amount) });
}

export function descriptionOf({ description }: { description: string }): string {
  return shorten(oneLine(description.slice(0, 2 * MAX_DESCRIPTION)), MAX_DESCRIPTION);
}
