import { type Tile, tileAt } from "../game/board.ts";
import type { Draft } from "../game/draft.ts";
import type { Move } from "../game/entry.ts";
import { eventsOf } from "../game/event.ts";
import { applyMove } from "../game/move.ts";
import { count } from "./format.ts";
import type { Names } from "./names.ts";
import { powerupEffect } from "./powerups.ts";

/** What a legal move would do, short enough for a menu: "Bo's, 2 defense → 1". */
export function previewMove(draft: Draft, move: Move, names: Names): string {
  if (move.verb === "buy") {
    const { defense } = tileAt(draft.state.board, move.cell) as Tile;
    return `yours, ${defense} defense, −${count(draft.state.settings[`price.${move.kind}`], "point")}`;
  }
  if (move.verb === "use" && (move.kind === "freeze" || move.kind === "burst")) {
    return powerupEffect(move.kind, draft.state.settings);
  }
  const events = applyMove(draft, move).events.slice(draft.events.length);
  const taken = eventsOf(events, "taken");
  const changed = [...eventsOf(events, "damaged"), ...eventsOf(events, "fortified")];
  const whose = (owner: string | null): string =>
    owner === draft.player ? "yours" : owner ? `${names(owner)}'s` : "free";
  const [onlyTaken] = taken;
  const [onlyChanged] = changed;

  const parts: string[] = [];
  if (taken.length + changed.length > 1) {
    if (taken.length > 0) parts.push(`takes ${count(taken.length, "tile")}`);
    if (changed.length > 0) parts.push(`weakens ${changed.length}`);
  } else if (onlyTaken) parts.push(onlyTaken.from ? `${whose(onlyTaken.from)}, takes it` : "free");
  else if (onlyChanged)
    parts.push(`${whose(onlyChanged.owner)}, ${onlyChanged.before} defense → ${onlyChanged.defense}`);

  for (const event of events) {
    if (event.type === "scored")
      parts.push(`${event.change > 0 ? "+" : "−"}${count(Math.abs(event.change), "point")}`);
    if (event.type === "stolen") parts.push(`gains a ${event.kind}`);
    if (event.type === "erased") parts.push(`erases a ${event.kind}`);
    if (event.type === "eliminated") parts.push(`puts ${names(event.player)} out`);
  }
  return parts.join(", ");
}
