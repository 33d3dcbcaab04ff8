import { type Tile, tileAt } from "../game/board.ts";
import type { Draft } from "../game/draft.ts";
import type { Move } from "../game/entry.ts";
import { type Event, eventsOf } from "../game/event.ts";
import { applyMove } from "../game/move.ts";
import { POWERUP_RULES } from "../game/powerups/index.ts";
import { allOf, commas, say, type Text } from "../language/text.ts";
import type { Names } from "./names.ts";
import { powerupEffect, somePowerups } from "./powerups.ts";

/** What a legal move would do, short enough for a menu: "Bo's, 2 defense → 1". */
export function previewMove(draft: Draft, move: Move, names: Names): Text {
  const { board, settings } = draft.state;
  if (move.verb === "buy") {
    const { defense } = tileAt(board, move.cell) as Tile;
    return say("moves.buy", { defense, price: settings[`price.${move.kind}`] });
  }
  if (move.verb === "use" && POWERUP_RULES[move.kind].aim.type === "nothing") {
    return powerupEffect(move.kind, settings);
  }
  const events = eventsOfMove(draft, move);
  const gained = eventsOf(events, "stolen").map(({ kind }) => kind);
  const erased = eventsOf(events, "erased").map(({ kind }) => kind);
  const out = eventsOf(events, "eliminated").map(({ player }) => names(player));
  const players = out.length > 2 ? say("events.players", { count: out.length }) : allOf(out);
  return commas(
    previewLand(events, names),
    ...eventsOf(events, "scored").map(({ change }) =>
      say(change > 0 ? "moves.earns" : "moves.costs", { points: Math.abs(change) }),
    ),
    gained.length > 0 && say("moves.gains", { powerups: somePowerups(gained) }),
    erased.length > 0 && say("moves.erases", { powerups: somePowerups(erased) }),
    out.length > 0 && say("moves.putsOut", { players }),
  );
}

/** The same up to the points that the move earns, for a button. */
export function previewGain(draft: Draft, move: Move, names: Names): Text {
  const events = eventsOfMove(draft, move);
  const earns = eventsOf(events, "scored").some(({ change }) => change > 0);
  return (earns && previewLand(events, names)) || previewMove(draft, move, names);
}

function eventsOfMove(draft: Draft, move: Move): readonly Event[] {
  return applyMove(draft, move).events.slice(draft.events.length);
}

function previewLand(events: readonly Event[], names: Names): Text | undefined {
  const taken = eventsOf(events, "taken");
  const damaged = eventsOf(events, "damaged");
  const fortified = eventsOf(events, "fortified");
  const [only, ...others] = [...taken, ...damaged, ...fortified];
  if (others.length > 0)
    return commas(
      taken.length > 0 && say("moves.takes", { count: taken.length }),
      damaged.length > 0 && say("moves.weakens", { count: damaged.length }),
      fortified.length > 0 && say("moves.defends", { count: fortified.length }),
    );
  if (!only) return undefined;
  if (only.type === "taken")
    return only.from ? say("moves.takesOne", { owner: names(only.from) }) : say("moves.free");
  const change = { before: only.before, after: only.defense };
  return only.type === "damaged"
    ? say("moves.weakensOne", { ...change, owner: names(only.owner) })
    : say("moves.defendsOne", change);
}
