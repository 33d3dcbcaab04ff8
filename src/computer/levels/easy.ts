import { tileAt } from "../../game/board.ts";
import { type Draft, drafter } from "../../game/draft.ts";
import type { Move } from "../../game/entry.ts";
import { hasRounds } from "../../game/rounds.ts";
import { livingPlayers, type State } from "../../game/state.ts";
import type { PlayerId } from "../../game/vocabulary.ts";
import type { Random } from "../random.ts";
import { bestFirst } from "../ranking.ts";
import { fillRemix } from "./remix.ts";

/** Uses half its turns, on tiles picked by chance, free ones first. It spends no points, and leaves the smallest player alone. */
export function easyMoves(state: State, player: PlayerId, now: number, random: Random): Move[] {
  const spared = new Set<PlayerId | null | undefined>();
  return fillRemix(state, player, now, (draft, takes) => {
    if (draft.moves.length >= (hasRounds(state) ? Math.ceil(draft.turns / 2) : Math.max(1, draft.turns >> 1)))
      return undefined;
    for (const id of smallestRivals(draft)) spared.add(id);
    const gentle = takes.filter(({ cell }) => !spared.has(tileAt(draft.state.board, cell)?.owner));
    // A game of rounds has no free land and starts level, so sparing could leave it nothing to do.
    const choices = gentle.length === 0 && hasRounds(state) ? takes : gentle;
    return bestFirst(choices, ({ move }) => Number(move.verb === "claim") + random())[0]?.move;
  });
}

/** An only rival who is ahead is fair game, or a duel would have no fight in it. */
function smallestRivals(draft: Draft): PlayerId[] {
  const rivals = livingPlayers(draft.state).filter(({ id }) => id !== draft.player);
  const least = Math.min(...rivals.map(({ size }) => size));
  if (rivals.length === 1 && least > drafter(draft).size) return [];
  return rivals.filter(({ size }) => size === least).map(({ id }) => id);
}
