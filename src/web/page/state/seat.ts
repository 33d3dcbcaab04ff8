// What the bot tells one person only when asked: what they missed, and whether they may join.
import { computed, effect, signal } from "@preact/signals";
import { suggestBlock } from "../../../computer/ranking.ts";
import { sealedBlocks } from "../../../game/board.ts";
import { hasRounds } from "../../../game/rounds.ts";
import { MINUTE } from "../../../game/vocabulary.ts";
import type { CatchUp, WayIn } from "../../protocol.ts";
import { arrivals, ask } from "./connection.ts";
import { busy, own } from "./draft.ts";
import { complain, info, isPast, latest, me, now } from "./season.ts";

/** It stays until the player plays on. */
export const catchUp = signal<CatchUp | undefined>(undefined);

effect(() => {
  if (arrivals.value === 0 || me.peek()?.player === undefined || info.peek()?.closure === "over") return;
  // A local quick game waits for its player, and its play bar tells what the replies took.
  if (me.peek()?.local && hasRounds(latest.peek().state)) return;
  ask<{ missed?: CatchUp }>("visit", {}).then(({ missed }) => {
    if (missed) catchUp.value = missed;
  }, complain);
});

const revision = computed(() => own.value?.revision);

effect(() => {
  void revision.value;
  catchUp.value = undefined;
});

/** Undefined for someone who has land or only watches, and until the bot has said. */
export const wayIn = signal<WayIn | undefined>(undefined);

/** Changes whenever the answer may have. Nobody hears of a change of roles, so that includes each minute. */
const occasion = computed(() => {
  if (!me.value || own.value || !info.value || info.value.closure === "over") return undefined;
  const { board, settings } = latest.value.state;
  const minute = Math.floor(now.value / MINUTE);
  return [
    arrivals.value,
    busy.value,
    minute,
    info.value.closure,
    settings.rejoin,
    sealedBlocks(board).length,
  ].join();
});

effect(() => {
  if (occasion.value === undefined) {
    wayIn.value = undefined;
    return undefined;
  }
  let current = true;
  ask<WayIn>("way-in").then((answer) => {
    if (current) wayIn.value = answer;
  }, complain);
  return () => {
    current = false;
  };
});

/** The one that they were dealt, or at first a good one. Only a tap changes it. */
export const wantedBlock = signal<number | undefined>(undefined);

effect(() => {
  const { how, kept } = wayIn.value ?? {};
  wantedBlock.value = how === "pick" ? (wantedBlock.peek() ?? suggestBlock(latest.peek().state)) : kept;
});

/** The block that Join would take, unless someone else has. */
export const joinBlock = computed(() =>
  isPast.value
    ? undefined
    : sealedBlocks(latest.value.state.board).find((block) => block === wantedBlock.value),
);
