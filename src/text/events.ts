import { type Cell, cellName, sameCell } from "../game/cell.ts";
import { type Event, eventsOf } from "../game/event.ts";
import { writeTarget } from "../game/record/write.ts";
import { writeValue } from "../game/settings.ts";
import type { PlayerId } from "../game/vocabulary.ts";
import { count, list } from "./format.ts";
import type { Names } from "./names.ts";
import { settingMeaning } from "./settings.ts";

type Moved = Event & { type: "moved" };

function tiles(events: readonly { cell: Cell }[]): string {
  return events.length > 4 ? count(events.length, "tile") : list(events.map(({ cell }) => cellName(cell)));
}

/** Each move of a remix in words, such as "took H3 from Bo". */
export function describeMoves(events: readonly Event[], names: Names): string[] {
  const moves: { moved: Moved; effects: Event[] }[] = [];
  for (const event of events) {
    if (event.type === "moved") moves.push({ moved: event, effects: [] });
    else moves.at(-1)?.effects.push(event);
  }
  return moves.map(({ moved, effects }) => describeMove(moved, effects, names));
}

function describeMove({ move }: Moved, effects: readonly Event[], names: Names): string {
  if (move.verb === "buy") return `bought a ${move.kind} for ${cellName(move.cell)}`;
  const results = list(
    [...describeHits(effects, names), ...effects.flatMap((each) => describeEffect(each, names))],
    6,
  );
  if (move.verb !== "use") return results;
  const aim = move.kind === "bolt" ? ` from ${writeTarget(move)}` : "";
  return `used a **${move.kind}**${aim}: ${results}`;
}

function describeHits(effects: readonly Event[], names: Names): string[] {
  const taken = eventsOf(effects, "taken");
  const damaged = eventsOf(effects, "damaged");
  const takings = [...new Set(taken.map(({ from }) => from))].map((from) => {
    const what = tiles(taken.filter((each) => each.from === from));
    return from ? `took ${what} from ${names(from)}` : `claimed ${what}`;
  });
  const [only] = damaged;
  if (!only) return takings;
  const dent = `hit ${names(only.owner)}'s ${cellName(only.cell)} (defense ${only.before} → ${only.defense})`;
  return [...takings, damaged.length === 1 ? dent : `weakened ${tiles(damaged)}`];
}

function describeEffect(event: Event, names: Names): string[] {
  switch (event.type) {
    case "fortified":
      return [`defended ${cellName(event.cell)} (defense ${event.before} → ${event.defense})`];
    case "erased":
      return [`erased a ${event.kind}`];
    case "stolen":
      return [event.from ? `stole ${names(event.from)}'s ${event.kind}` : `picked up a ${event.kind}`];
    case "voided":
      return [`voided a ${event.kind}`];
    case "relocated":
      return [`drove a ${event.kind} back to ${cellName(event.to)}`];
    case "froze":
      return [`frozen through remix #${event.through}`];
    case "burst":
      return [`4 turns for the next ${count(event.burstRemixes, "remix")}`];
    case "eliminated":
      return [`put ${names(event.player)} **out**`];
    default:
      return [];
  }
}

/** What a remix did, a phrase for each move; its subject is the player. */
export function describeRemix(events: readonly Event[], names: Names): string[] {
  const [joined] = eventsOf(events, "joined");
  const moves = joined ? [`joined on block ${joined.block}`] : describeMoves(events, names);
  return moves.length > 0 ? moves : ["passed"];
}

/** What an entry other than a remix did; its subject is whoever wrote it. */
export function describeOrder(events: readonly Event[], names: Names): string {
  const [event] = events;
  switch (event?.type) {
    case "ruled":
      return `set \`${event.name}\` to **${writeValue(event.value)}** (${settingMeaning(event.name)})`;
    case "scored":
      return `${event.change < 0 ? "lowered" : "raised"} ${names(event.player)}'s points by ${Math.abs(event.change)}`;
    case "assigned": {
      const range = cellName(event.from) + (sameCell(event.from, event.to) ? "" : `..${cellName(event.to)}`);
      const defense = event.defense > 0 ? `, with ${event.defense} defense` : "";
      return event.owner ? `gave ${range} to ${names(event.owner)}${defense}` : `freed ${range}`;
    }
    case "placed":
      return event.kind
        ? `put a ${event.kind} on ${cellName(event.cell)}`
        : `cleared ${cellName(event.cell)} of powerups`;
    case "opened":
      return event.blocks.length > 0
        ? `opened block ${list(event.blocks.map(String))}`
        : "opened no block, as none of them was sealed";
    case "grew":
      return `added a ${event.growth} of blocks`;
    case "left":
      return event.kicked
        ? `kicked ${names(event.player)}, whose land is now free`
        : `let ${names(event.player)} forfeit`;
    default:
      return "ended the season";
  }
}

/** What each player lost to a remix, in words. */
export function describeLosses(events: readonly Event[]): Map<PlayerId, string> {
  const taken = eventsOf(events, "taken");
  const damaged = eventsOf(events, "damaged");
  const powerups = [
    ...eventsOf(events, "erased").map(({ owner, kind }) => ({ from: owner, kind })),
    ...eventsOf(events, "stolen"),
    ...eventsOf(events, "voided"),
  ];
  const victims = new Set([...taken.map(({ from }) => from), ...damaged.map(({ owner }) => owner)]);
  const losses = new Map<PlayerId, string>();
  for (const victim of victims) {
    if (victim === null) continue;
    const lost = taken.filter(({ from }) => from === victim);
    const dented = damaged.filter(
      ({ owner, cell }) => owner === victim && !lost.some((each) => sameCell(each.cell, cell)),
    );
    const distinctDents = dented.filter(
      ({ cell }, index) => dented.findIndex((each) => sameCell(each.cell, cell)) === index,
    );
    const parts = [
      ...(lost.length > 0 ? [tiles(lost)] : []),
      ...(dented.length > 0 ? [`defense on ${tiles(distinctDents)}`] : []),
      ...powerups.filter(({ from }) => from === victim).map(({ kind }) => `a ${kind}`),
    ];
    const out = eventsOf(events, "eliminated").some(({ player }) => player === victim);
    losses.set(victim, `you lost ${list(parts, 5)}${out ? ", and are out" : ""}`);
  }
  return losses;
}
