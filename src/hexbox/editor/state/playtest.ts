import { computed, effect, signal } from "@preact/signals";
import { english } from "../../../language/markup.ts";
import { takeTurns } from "../../computer/take-turns.ts";
import { logLines } from "../../log.ts";
import type { BattleAction } from "../../rules/action.ts";
import { activeUnit, type Battle, type Side } from "../../rules/battle.ts";
import type { BattleEvent } from "../../rules/event.ts";
import { resolveAction, startBattle } from "../../rules/play.ts";
import { logLineText } from "../../text/log.ts";
import { pieceAt } from "../../text/names.ts";
import { refusalText } from "../../text/refusals.ts";
import { notify } from "./messages.ts";
import { problems } from "./navigation.ts";
import { level, view } from "./session.ts";

/** Long enough to follow each of the computer's actions. */
const PAUSE_MS = 450;

/** The battle after an action, and the way back. */
export interface PlaytestMoment {
  battle: Battle;
  log: string[];
  before?: PlaytestMoment;
}

const MAX_LOG_LINES = 200;

export const opponent = signal<"computer" | "hand">("computer");
const latest = signal<PlaytestMoment | undefined>(undefined);

function linesOf(battle: Battle, events: readonly BattleEvent[]): string[] {
  return logLines(events).map((line) => english(logLineText(battle.level, line)));
}

const opening = computed((): PlaytestMoment | undefined => {
  if (problems.value.length > 0) return undefined;
  const { battle, events } = startBattle(level.value);
  return { battle, log: linesOf(battle, events) };
});

/** A battle lasts while other tabs are looked at, and starts again once the level changes. */
export const playtestMoment = computed(() =>
  latest.value?.battle.level === level.value ? latest.value : opening.value,
);

export function computerSide({ battle }: PlaytestMoment): Side | undefined {
  return opponent.value === "computer" && activeUnit(battle)?.kind === "enemy" ? "enemy" : undefined;
}

export function playInTest(action: BattleAction): void {
  const before = playtestMoment.value;
  if (!before) return;
  const outcome = resolveAction(before.battle, action);
  if (outcome.ok) {
    const unit = activeUnit(before.battle);
    const ending =
      action.type === "end" && unit ? [`${english(pieceAt(level.value, unit))} ends its turn.`] : [];
    const log = [...before.log, ...ending, ...linesOf(outcome.battle, outcome.events)].slice(-MAX_LOG_LINES);
    latest.value = { battle: outcome.battle, log, before };
  } else notify(english(refusalText(outcome.refusal)));
}

/** The last moment at which a person chose. */
export const lastChoice = computed(() => {
  let earlier = playtestMoment.value?.before;
  while (earlier && computerSide(earlier)) earlier = earlier.before;
  return earlier;
});

export function takeBackInTest(): void {
  if (lastChoice.value) latest.value = lastChoice.value;
}

export function restart(): void {
  latest.value = undefined;
}

/** While the playtest shows, plays the computer's turns an action at a time. */
export function runComputer(): void {
  let plan: { actions: BattleAction[]; from: PlaytestMoment | undefined } | undefined;
  effect(() => {
    const now = view.value.tab === "playtest" ? playtestMoment.value : undefined;
    const side = now && computerSide(now);
    if (!now || !side) return undefined;
    const timer = setTimeout(() => {
      const [next, ...actions] =
        plan?.from === now && plan.actions.length > 0
          ? plan.actions
          : takeTurns(now.battle, side).steps.map(({ action }) => action);
      if (next) playInTest(next);
      plan = { actions, from: playtestMoment.value };
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  });
}
