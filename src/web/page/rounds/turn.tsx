import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { firstCalmRound } from "../../../game/quick.ts";
import { comingRound, hasRounds, nextPlayer } from "../../../game/rounds.ts";
import { leaderboard, type State } from "../../../game/state.ts";
import { dotted, say, type Text } from "../../../language/text.ts";
import { Who } from "../controls.tsx";
import { info, latest, me, moment, names, now } from "../state/season.ts";
import { label } from "../words.tsx";

/** The clock turns red this many seconds before the end. */
const HURRY = 10;

function clockFace(seconds: number): string {
  return new Date(seconds * 1000)
    .toISOString()
    .slice(11, 19)
    .replace(/^00:0?/, "");
}

/** It counts from the bot's clock, since the device's own may be wrong. */
function Countdown(): JSX.Element | null {
  const left = useSignal<number | undefined>(undefined);
  useSignalEffect(() => {
    const endsAt = info.value?.turnEndsAt;
    const offset = now.value - performance.now();
    const show = (): void => {
      // The bot's clock is rounded down, and a player had better have a moment more than is shown.
      left.value = endsAt && Math.max(0, Math.floor((endsAt - offset - performance.now() - 1) / 1000));
    };
    show();
    const timer = setInterval(show, 250);
    return () => clearInterval(timer);
  });
  if (left.value === undefined) return null;
  return (
    <span
      class={`clock ${left.value <= HURRY ? "hurry" : ""}`}
      role="timer"
      aria-label={label(say("table.timeLeft"))}
    >
      {clockFace(left.value)}
    </span>
  );
}

function describeTurn(state: State): Text {
  const next = nextPlayer(state);
  if (next === undefined) return say("table.over");
  return next === me.value?.player ? say("table.yourTurn") : say("table.turn", { player: names.value(next) });
}

/** The round, whose turn it is, the calm and the clock. */
export function TurnLine(): JSX.Element {
  const { state } = moment.value;
  const { rounds, calm } = state.settings;
  const number = state.over ? Math.max(1, state.round.number) : comingRound(state).number;
  const isMine = !state.over && nextPlayer(state) === me.value?.player;
  const isCalmNext = number + 1 === firstCalmRound(state.settings);
  const phase = calm ? say("table.calm") : isCalmNext && say("table.calmNext");
  return (
    <>
      <p class="turn grow" role="status">
        <small class={phase ? "calm" : ""}>
          {label(dotted(say("table.round", { number, rounds }), !state.over && phase))}
        </small>
        <b class={isMine ? "mine" : ""}>{label(describeTurn(state))}</b>
      </p>
      {state === latest.value.state && !state.over && <Countdown />}
    </>
  );
}

/** Those who have played this round, and then those who have yet to. */
export function Order(): JSX.Element | null {
  const { state } = moment.value;
  if (!hasRounds(state)) return null;
  const waiting = state.over ? [] : comingRound(state).waiting;
  const place = (id: string): number => waiting.indexOf(id);
  const players = leaderboard(state)
    .filter(({ size }) => size > 0)
    .sort((a, b) => place(a.id) - place(b.id));
  return (
    <section class="round-order" aria-label={label(say("table.order"))}>
      <ol class="order">
        {players.map(({ id, size }) => (
          <li key={id} class={place(id) < 0 && !state.over ? "played" : ""} aria-current={place(id) === 0}>
            <Who id={id} />
            <b>{size}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}
