import { computed, effect, signal } from "@preact/signals";
import type { JSX } from "preact";
import { type Event, eventsOf } from "../../../game/event.ts";
import { dated, fromNow, say, semicolons, sentences, type Text } from "../../../language/text.ts";
import { describeDeparture } from "../../../text/departures.ts";
import { describeRemix } from "../../../text/events.ts";
import { describeModeration } from "../../../text/rulings.ts";
import { stateRule } from "../../../text/stated.ts";
import { moving, showCells } from "../board/camera.ts";
import { prepareTiles } from "../board/drawing.ts";
import { placeOf } from "../board/marks.ts";
import { IconButton } from "../controls.tsx";
import { connection } from "../state/connection.ts";
import { jump, pacedMoment, playing, SPEEDS, speed } from "../state/pace.ts";
import { goTo, info, isPast, latest, log, me, moment, names, wanted } from "../state/season.ts";
import { isWide } from "../state/selection.ts";
import { label, Words } from "../words.tsx";
import { Slider } from "./slider.tsx";

const MAX_STEPS_A_SECOND = 25;
const REST_POLL_MS = 100;
/** A moderator may make any number of edits in a row. */
const MOST_ASIDES = 4;

const last = computed(() => latest.value.state.remix);
const place = computed(() => wanted.value ?? last.value);
const isFirst = computed(() => place.value === 0);
const isLast = computed(() => place.value === last.value);
/** The remix whose caption is shown whole. */
const unclamped = signal<number | undefined>(undefined);
/** A player's phone keeps the room for the board until they ask. */
const unfolded = signal(false);

effect(() => {
  if (!playing.value) return undefined;
  const rate = Math.min(speed.value, MAX_STEPS_A_SECOND);
  const timer = setInterval(() => {
    // It waits for a part that is still on its way.
    if (wanted.value === moment.value.state.remix) goTo(wanted.value + speed.value / rate);
    if (wanted.value === undefined) playing.value = false;
  }, 1000 / rate);
  return () => clearInterval(timer);
});

/** So that a scrub waits for nothing: the chart's samples leave the parts fetched and folded. */
async function preparePast(): Promise<void> {
  const pause = (ms?: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
  for (const { remix } of await log.samples()) {
    await pause();
    // A drag or a scrub goes first.
    while (moving.value || pacedMoment.value !== moment.value) await pause(REST_POLL_MS);
    prepareTiles((await log.at(remix)).state);
  }
}

const isInUse = computed(
  () =>
    info.value !== undefined &&
    (isWide.value || unfolded.value || isPast.value || connection.value.state === "replay"),
);

effect(() => {
  // A jump reports any failure.
  if (isInUse.value) preparePast().catch(() => undefined);
});

function togglePlaying(): void {
  if (!playing.value && wanted.value === undefined) goTo(0);
  playing.value = !playing.value;
}

function describeAside(events: readonly Event[]): Text {
  const [first] = events;
  if (first?.type === "left") return describeDeparture(first, names.value);
  if (first?.type === "truce")
    return say("truce.signed", { player: names.value(first.player), partner: names.value(first.partner) });
  // The calm mostly comes by itself, so nobody is credited.
  if (first?.type === "ruled") return stateRule(first);
  return describeModeration(events, names.value, say("page.timeline.moderator"));
}

function Caption(): JSX.Element {
  const { state, events, asides } = pacedMoment.value;
  const [published] = eventsOf(events, "published");
  const words = published
    ? say("page.timeline.caption", {
        player: names.value(published.player),
        moves: semicolons(...describeRemix(events, names.value)),
      })
    : say("page.nobodyJoined");
  const told = asides.slice(0, MOST_ASIDES).map((aside) => describeAside(aside.events));
  const isWhole = unclamped.value === state.remix;
  const show = (): void => {
    playing.value = false;
    unclamped.value = isWhole ? undefined : state.remix;
    showCells(placeOf(pacedMoment.value));
  };
  return (
    <button
      type="button"
      class="caption"
      aria-expanded={isWhole}
      title={label(say("page.timeline.show"))}
      onClick={show}
    >
      <span class="number">
        #{state.remix}
        {published && <small>{label((isPast.value ? dated : fromNow)(published.at))}</small>}
      </span>
      <span class="words" aria-live={playing.value ? "off" : "polite"}>
        <Words text={sentences(...told, words)} />
      </span>
    </button>
  );
}

function Controls(): JSX.Element {
  const faster = (): void => {
    speed.value = SPEEDS.find((each) => each > speed.value) ?? (SPEEDS[0] as number);
  };
  return (
    <div class="row scrubber">
      <IconButton
        icon={playing.value ? "pause" : "play"}
        text={say(playing.value ? "page.timeline.pause" : "page.timeline.play")}
        disabled={last.value === 0}
        onClick={togglePlaying}
      />
      <IconButton
        icon="previous"
        text={say("page.timeline.previous")}
        disabled={isFirst.value}
        data-repeats
        onClick={() => jump(place.value - 1)}
      />
      <Slider label={label(say("page.timeline.slider"))} value={place} max={last} onSlide={jump} />
      <IconButton
        icon="next"
        text={say("page.timeline.next")}
        disabled={isLast.value}
        data-repeats
        onClick={() => jump(place.value + 1)}
      />
      {playing.value ? (
        <button
          type="button"
          class="square speed"
          aria-label={label(say("page.timeline.speedLabel", { speed: speed.value }))}
          data-repeats
          onClick={faster}
        >
          {label(say("page.timeline.speed", { speed: speed.value }))}
        </button>
      ) : (
        <IconButton
          icon="latest"
          text={say("page.timeline.latest")}
          disabled={isLast.value}
          onClick={() => jump(undefined)}
        />
      )}
    </div>
  );
}

export function TimelineBar(): JSX.Element {
  const folds = me.value !== undefined && !isWide.value;
  const open = !folds || unfolded.value || isPast.value;
  const toggle = (): void => {
    unfolded.value = !open;
    jump(undefined);
  };
  return (
    <section class="timeline" aria-label={label(say("page.timeline.label"))}>
      <div class="row">
        <Caption />
        {folds && (
          <IconButton
            icon={open ? "close" : "history"}
            text={say(open ? "page.timeline.close" : "page.timeline.open")}
            onClick={toggle}
          />
        )}
      </div>
      {open && <Controls />}
    </section>
  );
}
