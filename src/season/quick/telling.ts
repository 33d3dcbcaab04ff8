import { type Cell, distinct } from "../../game/cell.ts";
import { type Event, eventsOf } from "../../game/event.ts";
import { firstCalmRound } from "../../game/quick.ts";
import { comingRound } from "../../game/rounds.ts";
import type { State } from "../../game/state.ts";
import type { Db } from "../../runtime/database.ts";
import { findEntry, type StoredEntry } from "../../store/log.ts";
import type { GameNotice, PlayedTurn, RoundFacts } from "../../text/notices/game.ts";
import { isComputer } from "../players.ts";
import type { SeasonView } from "../view.ts";
import { type Game, MISSES_ALLOWED, missesOf } from "./games.ts";

// What a game's posts say, as facts.

/** A person's remix, and two by each of five computers. There are more only once every person is out. */
const MOST_TOLD = 11;

export function roundFactsOf(state: State): RoundFacts {
  const { number: round, waiting } = comingRound(state);
  const calm = firstCalmRound(state.settings);
  const powerups = round >= calm ? "no" : round === calm - 1 ? "last" : "yes";
  return { round, rounds: state.settings.rounds, powerups, waiting };
}

export function entriesBetween(db: Db, seasonId: number, after: number, through: number): StoredEntry[] {
  return Array.from({ length: through - after }, (_, index) => after + index + 1).flatMap(
    (seq) => findEntry(db, seasonId, seq) ?? [],
  );
}

function summarize(player: string, events: readonly Event[]): PlayedTurn {
  const moves = eventsOf(events, "moved").map(({ move }) => move);
  const kindOf = (verb: "use" | "buy"): PlayedTurn["used"] =>
    moves.flatMap((move) => ("kind" in move && move.verb === verb ? move.kind : []))[0];
  const losers = eventsOf(events, "taken").map(({ from }) => from);
  const tilesIn = (some: readonly { cell: Cell }[]): number => distinct(some.map(({ cell }) => cell)).length;
  return {
    code: "game.played",
    player,
    used: kindOf("use"),
    bought: kindOf("buy"),
    taken: [...new Set(losers)].map((from) => ({
      from,
      tiles: losers.filter((each) => each === from).length,
    })),
    hits: tilesIn(eventsOf(events, "damaged")),
    defended: tilesIn(eventsOf(events, "fortified")),
    out: eventsOf(events, "eliminated").map((event) => event.player),
  };
}

/** What has happened since the game's last post, and whom it must ping for that. */
export function untoldNews(
  db: Db,
  { season, state, seq }: SeasonView,
  game: Game,
): { notices: GameNotice[]; pings: string[] } {
  const entries = entriesBetween(db, season.id, game.toldSeq, seq);
  const away: string[] = [];
  const told = entries.flatMap(({ type, remixer, events }, index): GameNotice[] => {
    if (remixer === null) {
      const code = type === "kick" ? "game.removed" : "game.left";
      return eventsOf(events, "left").map(({ player }) => ({ code, player }));
    }
    // Each remix that is made for someone adds a miss, so counting back gives their misses at this one.
    const later = entries.slice(index + 1).filter((entry) => entry.remixer === remixer).length;
    const misses = missesOf(db, season.id, remixer) - later;
    if (misses === MISSES_ALLOWED && !state.over) away.push(remixer);
    const by = misses > MISSES_ALLOWED ? "stand-in" : misses > 0 ? "clock" : undefined;
    return [{ ...summarize(remixer, events), by }];
  });
  const notices = [
    ...told.slice(-MOST_TOLD),
    ...away.map((player) => ({ code: "game.away", player }) as const),
  ];
  if (game.calledTurn !== null || state.over) return { notices, pings: away };
  // A mention also brings each of them into the thread.
  const people = state.players.map(({ id }) => id).filter((id) => !isComputer(id));
  const { rounds, turns } = state.settings;
  return { notices: [{ code: "game.opening", people, rounds, turns }, ...notices], pings: people };
}
