import { type HexTile, readHexTile, tileName } from "./hex.ts";

export type BattleAction =
  /** One tile is a destination, reached by the cheapest path; more are the path itself. */
  { type: "move"; tiles: HexTile[] } | { type: "cast"; ability: string; aim: HexTile } | { type: "end" };

/** Reads `move C4`, `move B4 C4`, `cast bash C4` or `end`. */
export function readAction(line: string): BattleAction | undefined {
  const [verb, ...words] = line.trim().split(/\s+/);
  if (verb === "end" && words.length === 0) return { type: "end" };
  if (verb === "move" && words.length > 0) {
    const tiles = words.map(readHexTile);
    return tiles.every((tile) => tile !== undefined) ? { type: "move", tiles } : undefined;
  }
  const [ability, name] = words;
  const aim = readHexTile(name ?? "");
  if (verb === "cast" && ability && aim !== undefined && words.length === 2)
    return { type: "cast", ability, aim };
  return undefined;
}

export function writeAction(action: BattleAction): string {
  if (action.type === "move") return `move ${action.tiles.map(tileName).join(" ")}`;
  return action.type === "cast" ? `cast ${action.ability} ${tileName(action.aim)}` : "end";
}
