import { computed, effect, signal } from "@preact/signals";
import { turnsLeft } from "../../../game/draft.ts";
import type { DraftAction } from "../../../game/draft-action.ts";
import type { Move } from "../../../game/entry.ts";
import { playMoves } from "../../../game/move.ts";
import { waitOf } from "../../../game/pace.ts";
import { writeMove } from "../../../game/record/write.ts";
import { layDraft } from "../../../game/spread.ts";
import { findLiving } from "../../../game/state.ts";
import { say } from "../../../language/text.ts";
import type { Scene } from "../../../render/scene.ts";
import type { Me, PageRequest, Receipt } from "../../protocol.ts";
import { LOCALE } from "../words.tsx";
import { ask, lookAfresh, ServerRefusal } from "./connection.ts";
import { info, isPast, latest, looks, me, moment, notice, now, remixGap } from "./season.ts";

/** The draft as it will be once the taps under way have arrived. */
const expected = signal<Pick<Me, "moves" | "remixes" | "revision"> | undefined>(undefined);

// Revisions fall again when a backup is restored, which mustn't bring old taps back.
effect(() => {
  if (expected.value && expected.value.revision <= (me.value?.revision ?? 0)) expected.value = undefined;
});

const saved = computed(() => {
  const [known, next] = [me.value, expected.value];
  return known && next ? { ...known, ...next, queued: false } : known;
});

/** The person's draft, laid on the latest board. It is only for speed: the bot judges every move again. */
export const own = computed(() => {
  const { state } = latest.value;
  const mine = saved.value;
  const player = mine?.player === undefined ? undefined : findLiving(state, mine.player);
  if (!mine || !player || info.value?.closure === "over") return undefined;
  const wait = info.value?.closure === "paused" ? ("paused" as const) : waitOf(state, player, now.value);
  return { ...mine, ...layDraft(state, player, now.value, mine, wait !== undefined), player, wait };
});

/** The draft, while the board shows it. */
export const draft = computed(() => (isPast.value ? undefined : own.value?.draft));

export const draftedEvents = computed(
  () => (draft.value && own.value?.remixes.flatMap(({ events }) => events)) ?? [],
);

/** What the board shows. */
export const scene = computed((): Scene & { now: number } => {
  const state = draft.value?.state ?? moment.value.state;
  return {
    title: "",
    locale: LOCALE,
    state,
    looks: looks.value,
    dealt: isPast.value ? undefined : info.value?.dealt,
    viewer: me.value?.player,
    remixGap: isPast.value ? undefined : remixGap.value,
    now: (!isPast.value && now.value) || (state.latest?.at ?? 0),
  };
});

/** An action whose result can't be foreseen is under way, so others must wait. */
export const busy = signal(false);

const NEWS_WAIT = 1000;

let sending = Promise.resolve(true);
let waiting = 0;

/**
 * An action may count though its answer is lost, and a browser may then send it again and be refused. So only the
 * bot's own news says that one failed.
 */
async function hasCounted(action: PageRequest, before: Me | undefined, error: unknown): Promise<boolean> {
  await lookAfresh();
  const { lastRemix = 0, revision = 0 } = me.value ?? {};
  const publishes = ["publish", "pass", "queue", "join"].includes(action.type) || !before?.confirm;
  if (publishes && lastRemix > (before?.lastRemix ?? 0)) {
    notice.value = { text: say("page.wentOut", { remix: lastRemix }) };
    return true;
  }
  const isRefused = error instanceof ServerRefusal;
  if (!isRefused && "revision" in action && revision > action.revision) return true;
  expected.value = undefined;
  notice.value = { text: isRefused ? error.text : say("page.notReached"), bad: true };
  return false;
}

/** Actions go in order. Those behind one that failed were made for a draft that never was, and are dropped. */
function send(action: PageRequest): Promise<boolean> {
  if (waiting++ === 0) sending = Promise.resolve(true);
  notice.value = undefined;
  sending = sending.then(async (fine) => {
    const before = me.value;
    try {
      const receipt = fine ? await ask<Receipt>("actions", action) : {};
      if (receipt.notice) notice.value = { text: receipt.notice };
      return fine;
    } catch (error) {
      return await hasCounted(action, before, error);
    } finally {
      waiting--;
    }
  });
  return sending;
}

export async function act(action: PageRequest): Promise<boolean> {
  if (busy.value) return false;
  busy.value = true;
  const before = me.value;
  const done = await send(action);
  const isBehind = (): boolean => me.value === before || expected.value !== undefined;
  // The answer may overtake the news of it, and a second tap shouldn't find the old buttons.
  for (let waited = 0; done && isBehind() && waited < NEWS_WAIT; waited += 20)
    await new Promise((resolve) => setTimeout(resolve, 20));
  busy.value = false;
  return done;
}

export function sendDraftAction(action: DraftAction<string>): void {
  if (own.value) void act({ ...action, revision: own.value.revision });
}

function foresee(action: DraftAction<string>, change: (moves: Move[]) => Move[]): void {
  if (!own.value || busy.value) return;
  const { revision, remixes, draft: next } = own.value;
  expected.value = {
    moves: change(own.value.moves),
    remixes: new Set([...remixes, next]).size,
    revision: revision + 1,
  };
  void send({ ...action, revision });
}

export function addMove(move: Move): void {
  if (!own.value) return;
  const action = { type: "move", move: writeMove(move) } as const;
  const publishes = !own.value.confirm && turnsLeft(playMoves(own.value.draft, [move]).draft) === 0;
  if (publishes || own.value.blocked) sendDraftAction(action);
  else foresee(action, (moves) => [...moves, move]);
}

/** A spoiled draft loses the moves that no longer work instead. */
export function undoMove(): void {
  if (own.value?.blocked) sendDraftAction({ type: "undo" });
  else if (own.value?.moves.length) foresee({ type: "undo" }, (moves) => moves.slice(0, -1));
}
