// Measures what the moderators' guide says about pace, freezes and bolts: npm run balance [SEASONS]
import { bestFirst } from "../src/computer/best.ts";
import { chooseMoves } from "../src/computer/player.ts";
import { rankMoves } from "../src/computer/ranking.ts";
import { type Habit, type Played, simulate } from "../src/computer/simulate.ts";
import { tileAt } from "../src/game/board.ts";
import { beginDraft, type Draft } from "../src/game/draft.ts";
import type { Intent } from "../src/game/entry.ts";
import { eventsOf } from "../src/game/event.ts";
import { legalMoves } from "../src/game/legal.ts";
import { applyMove } from "../src/game/move.ts";
import { CLOCK_START } from "../src/game/record/limits.ts";
import type { Rule, Settings } from "../src/game/settings.ts";
import { findPlayer, isFrozen, leaderboard, NEW_SEASON, type Player } from "../src/game/state.ts";
import { DAY, HOUR, MAX_NUMBER, MINUTE } from "../src/game/vocabulary.ts";
import { PACES } from "../src/season/presets.ts";

const PLAYERS = 30;
const END = CLOCK_START + 28 * DAY;
const SEASONS = Number(process.argv[2] ?? 10);
if (!Number.isInteger(SEASONS) || SEASONS < 1) {
  console.error("Give the number of seasons for each row, such as 10.");
  process.exit(1);
}

/** Seats take these in turn, so a third of the players come once a day. */
const VISITS = [HOUR, 4 * HOUR, DAY];
const mixedCrowd = (seat: number): Partial<Habit> => ({ visitEvery: VISITS[seat % VISITS.length] ?? DAY });
const withBullies = (seat: number): Partial<Habit> =>
  mixedCrowd(seat).visitEvery === HOUR ? { visitEvery: HOUR, choose: bully } : mixedCrowd(seat);
const comesDaily = (_: Player, seat: number): boolean => mixedCrowd(seat).visitEvery === DAY;
const hoards = (seat: number): boolean => seat % 10 === 0;

function* season(seed: number, settings: Partial<Settings>, habitOf: typeof mixedCrowd): Generator<Played> {
  const rules = Object.entries(settings).map(([name, value]) => ({ name, value }) as Rule);
  for (const played of simulate({ players: PLAYERS, remixes: MAX_NUMBER, seed, rules, habitOf })) {
    if (played.at >= END) return;
    yield played;
  }
}

function median(values: number[]): number {
  return Math.round(values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0);
}

/** The usual computer player leans on larger neighbours. This one attacks only its smallest. */
const bully: Habit["choose"] = (state, player, now, random) => {
  let draft = beginDraft(state, findPlayer(state, player) as Player, now);
  for (let turn = 0; turn < draft.turns; turn++) {
    const { board } = draft.state;
    const [move] = bestFirst(rankMoves(draft, legalMoves(draft, { verb: "attack" })), (attack) => {
      const owner = "cell" in attack ? tileAt(board, attack.cell)?.owner : null;
      return -(findPlayer(state, owner ?? null)?.size ?? 0);
    });
    if (move) draft = applyMove(draft, move);
  }
  return draft.moves.length > 0 ? [...draft.moves] : chooseMoves(state, player, now, random);
};

function measurePace(settings: Partial<Settings>, habitOf = mixedCrowd): object {
  const casual: Player[] = [];
  const others: Player[] = [];
  const freezes: number[] = [];
  for (let seed = 1; seed <= SEASONS; seed++) {
    const frozenAt = new Map<string, number>();
    let final = NEW_SEASON;
    for (const { state, events, at } of season(seed, settings, habitOf)) {
      for (const [player, since] of frozenAt) {
        if (isFrozen(state, player)) continue;
        freezes.push((at - since) / MINUTE);
        frozenAt.delete(player);
      }
      for (const { player } of eventsOf(events, "froze")) frozenAt.set(player, at);
      final = state;
    }
    casual.push(...final.players.filter(comesDaily));
    others.push(...final.players.filter((player, seat) => !comesDaily(player, seat)));
  }
  return {
    "once-a-day out": `${casual.filter(({ size }) => size === 0).length} of ${casual.length}`,
    "their median size": median(casual.map(({ size }) => size)),
    "others' size": median(others.map(({ size }) => size)),
    "median freeze, min": median(freezes),
    "under an hour": `${freezes.filter((minutes) => minutes < 60).length} of ${freezes.length}`,
  };
}

function playBest(draft: Draft, intent: Intent): Draft {
  const [move] = rankMoves(draft, legalMoves(draft, intent));
  return move ? applyMove(draft, move) : draft;
}

/** Saves every point, buys a bolt on the eve of the last day, and then fires one and buys the next each remix. */
const hoard: Habit["choose"] = (state, player, now, random) => {
  let draft = beginDraft(state, findPlayer(state, player) as Player, now);
  if (now >= END - DAY) draft = playBest(draft, { verb: "use", kind: "bolt" });
  if (now >= END - 2 * DAY) draft = playBest(draft, { verb: "buy", kind: "bolt" });
  if (draft.moves.length > 0) return [...playBest(draft, { verb: "attack" }).moves];
  const settings = { ...state.settings, "unlock.shop": MAX_NUMBER, "unlock.bolt": MAX_NUMBER };
  return chooseMoves({ ...state, settings }, player, now, random);
};

/** At the daily pace, with everyone equally keen. Three of the thirty seats may hoard. */
function measureBolts(settings: Partial<Settings>, choose = hoard): object {
  const gains: number[] = [];
  let [wins, overturned] = [0, 0];
  for (let seed = 1; seed <= SEASONS; seed++) {
    let [eve, final] = [NEW_SEASON, NEW_SEASON];
    for (const { state, at } of season(seed, { ...PACES.daily, ...settings }, (seat) =>
      hoards(seat) ? { choose } : {},
    )) {
      if (at < END - DAY) eve = state;
      final = state;
    }
    const winner = leaderboard(final)[0]?.id;
    if (winner !== leaderboard(eve)[0]?.id) overturned++;
    final.players.forEach(({ id, size }, seat) => {
      if (!hoards(seat)) return;
      gains.push(size - (eve.players[seat]?.size ?? 0));
      if (id === winner) wins++;
    });
  }
  return {
    "those seats won": `${wins} of ${SEASONS}`,
    "their median last-day gain": median(gains),
    "lead changed on the last day": `${overturned} of ${SEASONS}`,
  };
}

console.table({
  daily: measurePace(PACES.daily),
  "daily, freeze.remixes 30": measurePace({ ...PACES.daily, "freeze.remixes": 30 }),
  hourly: measurePace(PACES.hourly),
  free: measurePace(PACES.free),
  "daily, the keenest bully": measurePace(PACES.daily, withBullies),
  "hourly, the keenest bully": measurePace(PACES.hourly, withBullies),
  "free, the keenest bully": measurePace(PACES.free, withBullies),
});
console.table({
  "nobody hoards": measureBolts({}, chooseMoves),
  "three hoard": measureBolts({}),
  "bolt.reach 6": measureBolts({ "bolt.reach": 6 }),
  "unlock.bolt 2000, in the last week": measureBolts({ "unlock.bolt": 2000 }),
  "unlock.bolt after the end": measureBolts({ "unlock.bolt": MAX_NUMBER }),
});
