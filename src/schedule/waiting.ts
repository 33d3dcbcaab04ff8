import { plannedTime } from "../computer/levels/index.ts";
import { hasBoost, isBoost } from "../game/boost.ts";
import { beginDraft } from "../game/draft.ts";
import { waitEnds, waitOf } from "../game/pace.ts";
import { spreadMoves } from "../game/spread.ts";
import type { Player } from "../game/state.ts";
import { findLiving, livingPlayers } from "../game/state.ts";
import { DAY } from "../game/vocabulary.ts";
import { append } from "../season/append.ts";
import { withTrueCalm } from "../season/calm.ts";
import { noteChange } from "../season/changes.ts";
import { playComputer } from "../season/computers.ts";
import { storeDraft } from "../season/players.ts";
import { post } from "../season/posts.ts";
import { remind } from "../season/reminders.ts";
import type { SeasonView, Tx } from "../season/view.ts";
import { queuedDrafts, type SavedDraft } from "../store/drafts.ts";
import { updateMember, waitingMembers } from "../store/members.ts";
import { WAY_IN } from "../text/notices/buttons.ts";
import { isDiscordUser } from "../text/notices/cast.ts";
import type { QueueNotice } from "../text/notices/queue.ts";
import type { DueTask } from "./task.ts";
import { once } from "./task.ts";

/** What happens once a player may remix: queued remixes, oldest first, then computer players, then reminders. */
export function waitingTasks(tx: Tx, view: SeasonView): DueTask[] {
  const { season, state, now } = view;
  const whenFree = (id: string, run: () => void, earliest = now): DueTask[] => {
    const player = findLiving(state, id);
    const wait = player && waitOf(state, player, now);
    const at = wait ? waitEnds(wait) : now;
    return player && at !== null ? [{ at: Math.max(at, earliest), run }] : [];
  };
  const members = waitingMembers(tx.db, season.id);
  const reminded = members.filter(({ reminderDue }) => reminderDue).map(({ playerId }) => playerId);
  return [
    ...queuedDrafts(tx.db, season.id).flatMap((draft) =>
      whenFree(draft.playerId, () => publishQueued(tx, view, draft)),
    ),
    ...members
      .filter(({ grants }) => grants > 0)
      .flatMap(({ playerId: id, level, grants }) => {
        const clock = { now, endsAt: season.endsAt, grants };
        return whenFree(
          id,
          () => playComputer(tx, view, id, level, clock),
          plannedTime(level, withTrueCalm(season, state), id, clock),
        );
      }),
    ...reminded.flatMap((player) => whenFree(player, () => remindReady(tx, view, reminded))),
  ];
}

/** Publishes the first remix of a queued draft, and keeps the others queued. */
function publishQueued(
  tx: Tx,
  view: SeasonView,
  { playerId: player, moves, remixes: most }: SavedDraft,
): void {
  const start = beginDraft(view.state, findLiving(view.state, player) as Player, view.now);
  const {
    remixes: [first],
    blocked,
  } = spreadMoves(start, moves, Math.min(most, 2));
  const fault = blocked?.draft.state.remix === view.state.remix ? blocked : undefined;
  if (fault && fault.refusal.code !== "too-many-turns") {
    const { draft, move, refusal } = fault;
    const dropped = {
      code: "blocked",
      seq: view.seq,
      at: view.now,
      played: draft.moves,
      move,
      refusal,
    } as const;
    storeDraft(tx, view, player, [], { dropped });
    tell(tx, view, { code: "queue.dropped", player });
    return;
  }
  const after = append(tx, view, { type: "remix", player, moves: [...first.moves] }, {});
  if ("refusal" in after) throw new Error(`a queued remix was refused: ${after.refusal.code}`);
  const rest = moves.slice(first.moves.length);
  if (rest.length === 0 || after.state.over) return;
  if (!fault) {
    storeDraft(tx, after, player, rest, { queue: true, remixes: most - 1 });
    return;
  }
  const cause = isBoost(view.state.settings, view.now) || !hasBoost(view.state.settings) ? "rules" : "boost";
  tell(tx, after, { code: "queue.shortened", player, cause, turns: first.turns, leftOut: rest });
}

/** All whose wait is over share the post. */
function remindReady(tx: Tx, view: SeasonView, ids: readonly string[]): void {
  const { season, state, now } = view;
  const ready = livingPlayers(state).filter(
    (player) => ids.includes(player.id) && !waitOf(state, player, now),
  );
  for (const { id } of ready) updateMember(tx.db, season.id, id, { reminderDue: false });
  remind(
    tx,
    view,
    ready.map(({ id: player }) => ({ code: "queue.ready", player })),
  );
}

/** Either of these stands for the player's reminder. */
function tell(tx: Tx, { season }: SeasonView, notice: QueueNotice): void {
  updateMember(tx.db, season.id, notice.player, { reminderDue: false });
  const pings = [notice.player].filter(isDiscordUser);
  // What came due during downtime is still worth telling, but not after the end.
  const staleAt = Math.min(tx.now() + DAY, season.endsAt ?? Infinity);
  post(tx, season, "board", { notices: [notice], pings, buttons: WAY_IN, staleAt });
}

/** A timed freeze or a truce ends with no entry, and the pinned board must show that. */
export function thawTasks(tx: Tx, view: SeasonView): DueTask[] {
  const ends = view.state.players
    .flatMap(({ frozenUntil, truce }) => [frozenUntil ?? [], truce?.until ?? []].flat())
    .sort((a, b) => a - b);
  return [ends.findLast((at) => at <= view.now), ends.find((at) => at > view.now)].flatMap((at) =>
    at ? once(tx, view, `thaw ${at}`, at, () => noteChange(tx, view.season.id)) : [],
  );
}
