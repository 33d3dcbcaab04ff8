import type { BattlePiece } from "./rules/battle.ts";
import type { BattleEvent, Happening } from "./rules/event.ts";
import type { HexTile } from "./rules/hex.ts";

// A battle's log as facts. They are stored, so a change to their shape needs a migration.

type Who = Pick<BattlePiece, "kind" | "id" | "at">;

/** What befalls a piece and can share a sentence with more of its kind. */
export type PieceDeed = Happening & { type: Exclude<Happening["type"], "cast" | "appeared" | "expired"> };

/** What one sentence tells. */
export type LogFact =
  | Extract<BattleEvent, { type: "round" | "result" | "overrun" | "cast" }>
  | { type: "ground"; changes: [tile: HexTile, height: number][] }
  | { type: "appeared" | "expired"; who: Omit<Who, "at">; tiles: HexTile[] }
  | { type: "deeds"; who: Who; deeds: PieceDeed[] };

/** A string is a line that version 1.1.0 or earlier stored, in English. */
export type BattleLogLine = LogFact[] | string;

/** A line for each move, cast and round. */
export function logLines(events: readonly BattleEvent[]): LogFact[][] {
  const lines: LogFact[][] = [];
  for (const fact of logFacts(events)) {
    const line = lines.at(-1);
    if (line && !opensLine(fact)) line.push(fact);
    else lines.push([fact]);
  }
  return lines;
}

/** Gathers neighbouring events that one sentence can tell. */
export function logFacts(events: readonly BattleEvent[]): LogFact[] {
  const facts: LogFact[] = [];
  for (const [index, event] of events.entries()) {
    const [last, fact, before] = [facts.at(-1), factOf(event), events[index - 1]];
    if (last?.type === "ground" && fact.type === "ground") last.changes.push(...fact.changes);
    else if (
      last &&
      "tiles" in last &&
      "tiles" in fact &&
      last.type === fact.type &&
      isAlike(last.who, fact.who)
    )
      last.tiles.push(...fact.tiles);
    else if (last?.type === "deeds" && fact.type === "deeds" && before && isStillAbout(before, fact.who))
      last.deeds.push(...fact.deeds);
    else facts.push(fact);
  }
  return facts;
}

function factOf(event: BattleEvent): LogFact {
  if (event.type === "height") return { type: "ground", changes: [[event.tile, event.height]] };
  if (!("who" in event) || event.type === "cast") return event;
  const { who, ...happening } = event;
  if (isDeed(happening)) return { type: "deeds", who, deeds: [happening] };
  const { at, ...piece } = who;
  return { type: event.type === "appeared" ? "appeared" : "expired", who: piece, tiles: [at] };
}

function isDeed(happening: Happening): happening is PieceDeed {
  return !["cast", "appeared", "expired"].includes(happening.type);
}

function isAlike(a: Omit<Who, "at">, b: Omit<Who, "at">): boolean {
  return a.kind === b.kind && a.id === b.id;
}

/** Whether `who` is the piece of the event before, wherever that left it. */
function isStillAbout(before: BattleEvent, who: Who): boolean {
  return (
    "who" in before && isAlike(before.who, who) && who.at === ("to" in before ? before.to : before.who.at)
  );
}

function opensLine(fact: LogFact): boolean {
  if (fact.type !== "deeds") return fact.type !== "ground" && fact.type !== "appeared";
  const [first] = fact.deeds;
  return first?.type === "hit"
    ? first.cause === "ground"
    : first?.type === "moved" || first?.type === "skipped";
}
