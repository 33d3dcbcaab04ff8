import { cellName } from "../game/cell.ts";
import type { Danger } from "../game/danger.ts";
import { allOf, say, type Text } from "../language/text.ts";
import type { Names } from "./names.ts";
import { powerupFacts, somePowerups } from "./powerups.ts";

/** One line for the player in danger, with what helps where something does. */
export function describeDanger(danger: Danger, names: Names): Text {
  const tiles = danger.cells.map(cellName);
  const threat = { rival: names(danger.by), tiles: allOf(tiles), count: tiles.length };
  switch (danger.type) {
    case "nearly-out":
      return say("danger.nearlyOut", threat);
    case "island":
      return say("danger.island", threat);
    case "theft":
      return say("danger.theft", { ...threat, ...powerupFacts(danger.kind) });
    case "strike": {
      const [tile] = tiles;
      const facts = { ...threat, ...powerupFacts(danger.kind), erased: somePowerups(danger.erased) };
      if (!tile) return say("danger.erases", facts);
      return say(danger.erased.length > 0 ? "danger.takesAndErases" : "danger.takes", { ...facts, tile });
    }
  }
}
