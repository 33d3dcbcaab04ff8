import { landOf, sealedBlocks } from "../../game/board.ts";
import { type Cell, cellName } from "../../game/cell.ts";
import type { State } from "../../game/state.ts";
import { BLOCK_SIDE } from "../../game/vocabulary.ts";
import type { Cause, Story } from "../../text/stories.ts";
import { bordersOf, busiestPlace, gainOf, type Hit, type Period, type Progress } from "./period.ts";
import { joiningOrder, type PlayerTally, type Tally, takenBy } from "./tally.ts";

/** What a day's stories are found in. */
interface Day extends Period {
  state: State;
  /** How many sealed blocks are kept for someone. */
  kept: number;
  tally: Tally;
  taken: Hit[];
  /** The share of the season that has been played; half, if it has no end date. */
  progress: number;
  daysLeft: number | undefined;
}

export interface Candidate {
  story: Story;
  /** How much it matters: about 30 is worth a line, and 100 is the talk of the season. */
  weight: number;
  /** Whom it is about. Nobody is in two stories of one digest. */
  cast: string[];
  /** The tiles to picture, if it happened somewhere. */
  place: Cell[];
}

/** So few tiles that one nuke could take them all. */
const LAST_STAND = 9;

export function findStories(day: Day): Candidate[] {
  const { taken } = day;
  const own = day.players.flatMap((player) => {
    const tally = day.tally.players[player.seat] as PlayerTally;
    const losses = taken.filter(({ victim }) => victim === player.id);
    const gains = taken.filter(({ by }) => by === player.id);
    return [fall(day, player, tally, losses), rise(day, player, tally, gains)];
  });
  const all = [...own, ...fights(day), firstBlood(day), atTheTop(day), arrivals(day)];
  return all.filter((each) => each !== undefined);
}

function placeOf(hits: readonly Hit[]): Cell[] {
  return busiestPlace(hits.map(({ cell }) => cell));
}

function nameOf([middle]: readonly Cell[]): string {
  return cellName(middle as Cell);
}

function majority<Value>(values: readonly Value[]): Value | undefined {
  return [...new Set(values)].find(
    (value) => 2 * values.filter((each) => each === value).length > values.length,
  );
}

function causeOf(hits: readonly Hit[], side: "by" | "victim"): Cause {
  const rivals = hits.map((hit) => hit[side]);
  return {
    rival: majority(rivals) ?? new Set(rivals).size,
    powerup: majority(hits.map(({ powerup }) => powerup)),
  };
}

function fall(
  { state }: Day,
  player: Progress,
  { top: peak }: PlayerTally,
  losses: Hit[],
): Candidate | undefined {
  const { id: subject, size, sizeBefore } = player;
  const loss = -gainOf(player);
  if (losses.length === 0 || player.left || player.rejoined) return undefined;
  const facts = { subject, size, peak, cause: causeOf(losses, "by") };
  const gone = 1 - size / peak;
  if (size > 0 && size <= LAST_STAND) {
    const place = busiestPlace(landOf(state.board, subject));
    const story = { kind: "stand", ...facts, at: nameOf(place) } as const;
    return { story, weight: 45 + 50 * gone, cast: [subject], place };
  }
  if (loss <= 0 || (size > 0 && loss < 2) || (gone < 0.33 && loss < sizeBefore / 5)) return undefined;
  const weight = 10 + 45 * gone + 80 * (loss / sizeBefore);
  return { story: { kind: "collapse", ...facts, loss }, weight, cast: [subject], place: placeOf(losses) };
}

/** Whether someone who lost a quarter of their land has won half of that back. */
export function isComeback({ fall }: PlayerTally, size: number): boolean {
  return fall.to <= 0.75 * fall.from && size - fall.to >= Math.max(6, (fall.from - fall.to) / 2);
}

function rise({ players }: Day, player: Progress, tally: PlayerTally, gains: Hit[]): Candidate | undefined {
  const { id: subject, size, rank, rankBefore: from } = player;
  const gain = gainOf(player);
  const told = (story: Story, weight: number): Candidate => ({
    story,
    weight,
    cast: [subject],
    place: placeOf(gains),
  });
  if (player.rejoined && size > 0) return told({ kind: "return", subject, size }, 40);
  // Taking the lead is a story of its own.
  if (from === undefined || rank === 1 || gain < 3 || gains.length === 0) return undefined;
  const facts = { subject, gain, rank, cause: causeOf(gains, "victim") };
  const stir = (50 * gain) / size + (rank <= 3 ? 15 : 0);
  // It is news on the day that it happens, and only of someone who had less than they started with.
  const { from: top, to: low } = tally.fall;
  if (low < BLOCK_SIDE ** 2 && isComeback(tally, size) && !isComeback(tally, player.sizeBefore)) {
    return told({ kind: "comeback", ...facts, size, low }, 10 + 50 * (1 - low / top) + stir);
  }
  const places = from - rank;
  if (places < Math.max(2, players.length / 8) || rank > (players.length + 1) / 2) return undefined;
  const climb = told({ kind: "climb", ...facts, from }, 12 + (35 * places) / players.length + stir);
  // With its victim's fall, it would be one story told twice.
  return typeof facts.cause.rival === "string" ? { ...climb, cast: [subject, facts.cause.rival] } : climb;
}

function fights({ state, tally, taken }: Day): Candidate[] {
  const order = joiningOrder(state);
  const seat = (id: string): number => order.get(id) as number;
  const size = (id: string): number => state.players[seat(id)]?.size ?? 0;
  const largest = Math.max(...state.players.map((player) => player.size));
  return bordersOf(taken)
    .filter(({ hits }, index) => hits.length >= 4 && index < 10)
    .map(({ sides: [subject, rival], hits }, index) => {
      const won = hits.filter(({ by }) => by === subject).length;
      const back = hits.length - won;
      const season: [number, number] = [
        takenBy(tally, seat(subject), seat(rival)),
        takenBy(tally, seat(rival), seat(subject)),
      ];
      const place = placeOf(hits);
      const at = nameOf(place);
      const story: Story =
        3 * back > won
          ? { kind: "feud", subject, rival, score: [won, back], season, at }
          : {
              kind: "raid",
              subject,
              victim: rival,
              tiles: won,
              back,
              season: season[0],
              left: size(rival),
              at,
            };
      // A fight matters by its size, and more when the leader is in it.
      const stakes = Math.max(size(subject), size(rival)) === largest ? 12 : 0;
      const weight =
        18 + Math.min(30, (200 * hits.length) / (size(subject) + size(rival) + won)) + stakes - index;
      return { story, weight, cast: [subject, rival], place };
    });
}

function firstBlood({ tally, taken }: Day): Candidate | undefined {
  const captures = taken.filter(({ victim }) => victim !== null);
  const [first] = captures;
  if (!first?.victim || captures.length < tally.players.reduce((sum, { captured }) => sum + captured, 0))
    return undefined;
  const { by: subject, victim, cell } = first;
  const story = { kind: "first-blood", subject, victim, at: cellName(cell) } as const;
  return { story, weight: 45, cast: [subject, victim], place: [cell] };
}

function atTheTop({ players, progress, daysLeft, taken }: Day): Candidate | undefined {
  const [first, second] = players;
  if (!first || !second || first.rankBefore === undefined) return undefined;
  const { id: subject, size } = first;
  const margin = size - second.size;
  const gains = taken.filter(({ by }) => by === subject);
  const place = placeOf(gains);
  const former = players.find(({ rankBefore }) => rankBefore === 1);
  const close = players.slice(0, 4).filter((player) => size - player.size <= Math.max(2, 0.04 * size));
  if (former && first.rankBefore > 1 && margin > 0 && (close.length === 1 || progress < 0.75)) {
    const story = {
      kind: "leader",
      subject,
      size,
      gain: gainOf(first),
      cause: causeOf(gains, "victim"),
      former: { id: former.id, size: former.size, rank: former.rank },
    } as const;
    return { story, weight: 38 + 50 * progress + (100 * margin) / size, cast: [subject, former.id], place };
  }
  if (close.length > 1) {
    const rivals = close.slice(1).map(({ id }) => id);
    const story = { kind: "race", subject, rivals, sizes: close.map((each) => each.size), daysLeft } as const;
    return { story, weight: 15 + 85 * progress ** 2, cast: [subject], place: [] };
  }
  const before = first.sizeBefore - Math.max(...players.slice(1).map(({ sizeBefore }) => sizeBefore));
  if (before <= 0 || margin < Math.max(before + 3, size / 10)) return undefined;
  const story = { kind: "runaway", subject, margin, before, chaser: second.id } as const;
  return { story, weight: 30 + (60 * margin) / size, cast: [subject], place };
}

function arrivals({ players, state, kept }: Day): Candidate | undefined {
  const ids = players
    .filter(({ rankBefore, rejoined }) => rankBefore === undefined && !rejoined)
    .map(({ id }) => id);
  const [subject] = ids;
  if (subject === undefined) return undefined;
  const story = { kind: "arrivals", subject, ids, room: sealedBlocks(state.board).length - kept } as const;
  return { story, weight: 26 + (20 * ids.length) / players.length, cast: [], place: [] };
}
