import { type Cell, cellName, distinct, sameCell } from "../game/cell.ts";
import type { Move } from "../game/entry.ts";
import { type Event, eventsOf } from "../game/event.ts";
import type { Powerup } from "../game/powerups/index.ts";
import { BURST_TURNS, type PlayerId } from "../game/vocabulary.ts";
import { allOf, commas, dated, say, type Text } from "../language/text.ts";
import type { Names } from "./names.ts";
import { targetText } from "./notation.ts";
import { aPowerup, powerupFacts, somePowerups } from "./powerups.ts";
import { futureRemix, type WhenOf } from "./when.ts";

interface Telling {
  names: Names;
  whenOf: WhenOf | undefined;
  /** Otherwise the clause follows the player's name, or another clause. */
  startsLine: boolean;
}

/** More owners than this share one count. */
const MAX_OWNERS = 3;

function kinds(events: readonly { kind: Powerup }[]): Text {
  return somePowerups(events.map(({ kind }) => kind));
}

function tiles(events: readonly { cell: Cell }[]): Text {
  return events.length > 4
    ? say("events.tiles", { count: events.length })
    : allOf(events.map(({ cell }) => cellName(cell)));
}

/** Each move of a remix as a clause that follows the player's name: "took H3 from Bo". */
export function describeMoves(events: readonly Event[], names: Names, whenOf?: WhenOf): Text[] {
  return tellMoves(events, { names, whenOf, startsLine: false });
}

/** Each move of a remix as a line: "Took H3 from Bo". */
export function listMoves(events: readonly Event[], names: Names, whenOf?: WhenOf): Text[] {
  return tellMoves(events, { names, whenOf, startsLine: true });
}

/** Like `describeMoves`, but it also tells of a join or a pass. */
export function describeRemix(events: readonly Event[], names: Names, whenOf?: WhenOf): Text[] {
  return tellRemix(events, { names, whenOf, startsLine: false });
}

/** Like `listMoves`, but it also tells of a join or a pass. */
export function listRemix(events: readonly Event[], names: Names, whenOf?: WhenOf): Text[] {
  return tellRemix(events, { names, whenOf, startsLine: true });
}

function tellRemix(events: readonly Event[], telling: Telling): Text[] {
  const { startsLine } = telling;
  const [joined] = eventsOf(events, "joined");
  if (joined) return [say("events.joined", { startsLine, number: joined.block })];
  const moves = tellMoves(events, telling);
  return moves.length > 0 ? moves : [say("events.passed", { startsLine })];
}

function tellMoves(events: readonly Event[], telling: Telling): Text[] {
  const moves: { move: Move; effects: Event[] }[] = [];
  for (const event of events) {
    if (event.type === "moved") moves.push({ move: event.move, effects: [] });
    else moves.at(-1)?.effects.push(event);
  }
  return moves.map(({ move, effects }) => tellMove(move, effects, telling));
}

function tellMove(move: Move, effects: readonly Event[], telling: Telling): Text {
  const { startsLine } = telling;
  if (move.verb === "buy")
    return say("events.bought", { ...powerupFacts(move.kind), startsLine, tile: cellName(move.cell) });
  if (move.verb !== "use") return tellResults(effects, telling);
  const facts = {
    ...powerupFacts(move.kind),
    aPowerup: aPowerup(move.kind, "bold"),
    startsLine,
    results: tellResults(effects, { ...telling, startsLine: false }),
  };
  return "direction" in move
    ? say("events.usedFrom", { ...facts, aim: targetText(move) })
    : say("events.used", facts);
}

/** A move without a powerup takes, hits or defends one tile, and that clause comes first. */
function tellResults(effects: readonly Event[], telling: Telling): Text {
  const clauses = [
    ...tellTaken(effects, telling),
    ...tellDamage(effects, telling),
    ...tellPowerups(effects, telling),
    ...effects.flatMap((event) => tellEffect(event, telling)),
    ...tellKnockouts(effects, telling),
  ];
  // No clause is cut for "and 5 more", which would hide part of a total.
  return allOf(clauses, clauses.length);
}

function tellTaken(effects: readonly Event[], { names, startsLine }: Telling): Text[] {
  const taken = eventsOf(effects, "taken");
  const shares = [...new Set(taken.map(({ from }) => from))]
    .map((from) => ({ from, count: taken.filter((each) => each.from === from).length }))
    .sort((a, b) => b.count - a.count);
  if (shares.length <= 1) {
    const facts = { startsLine, tiles: tiles(taken), count: taken.length };
    return shares.map(({ from }) =>
      from ? say("events.took", { ...facts, owner: names(from) }) : say("events.claimed", facts),
    );
  }
  const named = shares.length > MAX_OWNERS + 1 ? shares.slice(0, MAX_OWNERS) : shares;
  const rest = shares.slice(named.length).reduce((sum, { count }) => sum + count, 0);
  const parts = commas(
    ...named.map(({ from, count }) =>
      from ? say("events.share.owned", { count, owner: names(from) }) : say("events.share.free", { count }),
    ),
    rest > 0 && say("events.share.others", { count: rest }),
  );
  return [say("events.tookShares", { startsLine, count: taken.length, shares: parts })];
}

function tellDamage(effects: readonly Event[], { names, startsLine }: Telling): Text[] {
  const damaged = eventsOf(effects, "damaged");
  if (damaged.length > 1) return [say("events.weakened", { startsLine, tiles: tiles(damaged) })];
  return damaged.map(({ owner, cell, before, defense }) =>
    say("events.hit", { startsLine, owner: names(owner), tile: cellName(cell), before, after: defense }),
  );
}

function tellPowerups(effects: readonly Event[], { names }: Telling): Text[] {
  const some = (events: readonly { kind: Powerup }[], word: (facts: { powerups: Text }) => Text): Text[] =>
    events.length > 0 ? [word({ powerups: kinds(events) })] : [];
  const gained = eventsOf(effects, "stolen");
  const stolen = gained.filter(({ from }) => from);
  const found = gained.filter(({ from }) => !from);
  const owners = allOf([...new Set(stolen.flatMap(({ from }) => (from ? names(from) : [])))], MAX_OWNERS);
  const moved = eventsOf(effects, "relocated");
  const only = moved.length === 1 ? moved[0] : undefined;
  return [
    ...some(eventsOf(effects, "erased"), (facts) => say("events.erased", facts)),
    ...some(moved, (facts) =>
      only
        ? say("events.droveBackTo", { ...powerupFacts(only.kind), tile: cellName(only.to) })
        : say("events.droveBack", facts),
    ),
    ...some(found, (facts) => say("events.pickedUp", facts)),
    ...some(stolen, (facts) => say("events.stole", { ...facts, owners })),
    ...some(eventsOf(effects, "voided"), (facts) => say("events.voided", facts)),
  ];
}

function tellKnockouts(effects: readonly Event[], { names }: Telling): Text[] {
  const out = eventsOf(effects, "eliminated").map(({ player }) => names(player));
  if (out.length === 0) return [];
  const players = out.length > MAX_OWNERS ? say("events.players", { count: out.length }) : allOf(out);
  return [say("events.putOut", { players })];
}

function tellEffect(event: Event, { whenOf, startsLine }: Telling): Text[] {
  switch (event.type) {
    case "fortified": {
      const { cell, before, defense } = event;
      return [say("events.defended", { startsLine, tile: cellName(cell), before, after: defense })];
    }
    case "froze":
      return [say("events.frozenThrough", { remix: futureRemix(event.through, whenOf) })];
    case "frozeUntil":
      return [say("events.frozenUntil", { time: dated(event.until) })];
    case "burst":
      return [say("events.burst", { turns: BURST_TURNS, remixes: event.burstRemixes })];
    default:
      return [];
  }
}

export interface Loss {
  /** "H3, defense on G4 and a boom". */
  lost: Text;
  /** It was the last of their land. */
  out: boolean;
}

/** What each player lost to a remix. */
export function describeLosses(events: readonly Event[]): Map<PlayerId, Loss> {
  const taken = eventsOf(events, "taken");
  const damaged = eventsOf(events, "damaged");
  const powerups = [
    ...eventsOf(events, "erased").map(({ owner, kind }) => ({ from: owner, kind })),
    ...eventsOf(events, "stolen"),
    ...eventsOf(events, "voided"),
  ];
  const victims = new Set([...taken.map(({ from }) => from), ...damaged.map(({ owner }) => owner)]);
  const losses = new Map<PlayerId, Loss>();
  for (const victim of victims) {
    if (victim === null) continue;
    const lost = taken.filter(({ from }) => from === victim);
    const dented = distinct(damaged.flatMap(({ owner, cell }) => (owner === victim ? cell : [])))
      .filter((cell) => !lost.some((each) => sameCell(each.cell, cell)))
      .map((cell) => ({ cell }));
    const gone = powerups.filter(({ from }) => from === victim);
    const parts = [
      ...(lost.length > 0 ? [tiles(lost)] : []),
      ...(dented.length > 0 ? [say("events.lostDefense", { tiles: tiles(dented) })] : []),
      ...(gone.length > 0 ? [kinds(gone)] : []),
    ];
    const out = eventsOf(events, "eliminated").some(({ player }) => player === victim);
    losses.set(victim, { lost: allOf(parts), out });
  }
  return losses;
}
