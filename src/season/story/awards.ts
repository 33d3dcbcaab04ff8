import { cellName } from "../../game/cell.ts";
import type { Player } from "../../game/state.ts";
import type { Award } from "../../text/stories.ts";
import { rankedState } from "../results.ts";
import type { SeasonView } from "../view.ts";
import { isComeback } from "./stories.ts";
import { fightsIn, type PlayerTally, type Tally } from "./tally.ts";

/** More than the turns of any usual remix. */
const BIG_REMIX = 5;

/** An award that more would share singles nobody out. */
const MOST_SHARING = 5;

/** All who tie for the highest score. */
function best<Item>(items: readonly Item[], score: (item: Item) => number): Item[] {
  const most = items.reduce((high, item) => Math.max(high, score(item)), -Infinity);
  return items.filter((item) => score(item) === most);
}

/** Those that anyone earned. Only who may stand on the podium wins one, and a tie shares it. */
export function awardsOf(view: SeasonView, tally: Tally): Award[] {
  const { players } = view.state;
  const ranked = new Set(rankedState(view).players);
  const entrants = players.flatMap((player, seat) =>
    ranked.has(player) && !player.left ? { ...player, ...(tally.players[seat] as PlayerTally), seat } : [],
  );
  const eligible = new Set(entrants.map(({ seat }) => seat));
  const idAt = (seat: number): string => (players[seat] as Player).id;
  const awards: Award[] = [];

  const backs = best(
    entrants.filter((each) => isComeback(each, each.size)),
    ({ size, fall }) => Math.min(size, fall.from) / Math.max(1, fall.to),
  );
  for (const back of backs)
    awards.push({ kind: "comeback", players: [back.id], low: back.fall.to, size: back.size });

  // Nobody had to win a home block, and free land counts only where nothing was ever captured.
  const holds = Object.values(tally.holds).filter(({ seat }) => eligible.has(seat));
  const captured = holds.filter(({ from }) => from !== null);
  const longest = best(captured.length > 0 ? captured : holds, ({ since }) => -since);
  for (const hold of longest.filter((each) => each === longest.find(({ seat }) => seat === each.seat))) {
    const span = (view.season.endedAt ?? view.now) - hold.since;
    const loser = hold.from === null ? [] : [idAt(hold.from)];
    awards.push({ kind: "hold", players: [idAt(hold.seat), ...loser], at: cellName(hold), span });
  }

  const feuds = fightsIn(tally).filter(
    ({ taker, victim, lost }) => eligible.has(taker) && eligible.has(victim) && lost > 0,
  );
  // The product favours a fight that both sides took part in.
  for (const feud of best(feuds, ({ won, lost }) => won * lost))
    awards.push({
      kind: "feud",
      players: [idAt(feud.taker), idAt(feud.victim)],
      score: [feud.won, feud.lost],
    });

  for (const blow of best(entrants, (each) => each.best.tiles))
    if (blow.best.tiles >= BIG_REMIX) awards.push({ kind: "blow", players: [blow.id], ...blow.best });
  return awards.filter(({ kind }) => awards.filter((each) => each.kind === kind).length <= MOST_SHARING);
}
