import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import uPlot from "uplot";
import { leaderboard } from "../../../game/state.ts";
import { say } from "../../../language/text.ts";
import { font, THEME } from "../../../render/theme.ts";
import type { SizeSample } from "../state/history.ts";
import { pacedMoment } from "../state/pace.ts";
import { goTo, latest, log, looks, me } from "../state/season.ts";
import { followed } from "../state/selection.ts";
import { label } from "../words.tsx";
import { useLoaded } from "./use-loaded.ts";

const LEADERS = 5;
/** More lines than this are a blur. */
const MAX_LINES = 24;

const AXIS = { stroke: THEME.muted, font: font(11, "regular", "Inter"), ticks: { show: false }, gap: 4 };

/** The bold ones come last, and so lie on top. */
function chooseLines(): { place: number; series: uPlot.Series }[] {
  const { state } = latest.value;
  const ranked = leaderboard(state).map(({ id }) => id);
  const bold = new Set(
    followed.value ? [followed.value] : [...ranked.slice(0, LEADERS), me.value?.player ?? []].flat(),
  );
  const faint = ranked.slice(0, MAX_LINES).filter((id) => !bold.has(id));
  return [...faint, ...bold].map((id) => ({
    place: state.players.findIndex((player) => player.id === id),
    series: {
      stroke: (looks.value.get(id)?.color ?? THEME.muted) + (bold.has(id) ? "ff" : "59"),
      width: bold.has(id) ? 2 : 1,
      points: { show: false },
    },
  }));
}

/** Gives the function that removes it. */
function plot(target: HTMLElement, samples: readonly SizeSample[]): () => void {
  const size = (): { width: number; height: number } => ({
    width: target.clientWidth,
    height: target.clientHeight,
  });
  const lines = chooseLines();
  const chart = new uPlot(
    {
      ...size(),
      legend: { show: false },
      cursor: { show: false },
      padding: [8, 20, 0, 0],
      scales: { x: { time: false }, y: { range: (_, __, most) => [0, most * 1.05] } },
      axes: [
        {
          ...AXIS,
          size: 22,
          space: 60,
          grid: { show: false },
          values: (_, marks) => marks.map((each) => (each % 1 ? "" : `#${each}`)),
        },
        { ...AXIS, size: 38, space: 22, grid: { stroke: THEME.line, width: 1 } },
      ],
      series: [{}, ...lines.map(({ series }) => series)],
    },
    [
      samples.map(({ remix }) => remix),
      ...lines.map(({ place }) => samples.map(({ sizes }) => sizes[place])),
    ],
    target,
  );
  const last = samples.at(-1)?.remix || 1;
  // What is still to come is veiled, which costs no redrawing.
  const future = chart.over.appendChild(
    Object.assign(document.createElement("div"), { className: "future" }),
  );
  const stopFollowing = effect(() => {
    future.style.transform = `translateX(${Math.min(100, (100 * pacedMoment.value.state.remix) / last)}%)`;
  });
  chart.over.addEventListener("click", ({ clientX }) => {
    const { left, width } = chart.over.getBoundingClientRect();
    goTo(Math.round((last * (clientX - left)) / width));
  });
  const observer = new ResizeObserver(() => chart.setSize(size()));
  observer.observe(target);
  return () => {
    observer.disconnect();
    stopFollowing();
    chart.destroy();
  };
}

export function Chart(): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  const { value: samples, error } = useLoaded(() => log.samples(), [latest.value]);
  const drawable = samples && samples.length > 2;
  useEffect(
    () => (drawable ? plot(ref.current as HTMLElement, samples) : undefined),
    [samples, followed.value, looks.value],
  );
  return (
    <figure class="chart" hidden={samples && !drawable}>
      <figcaption class="heading">{label(error ?? say("page.chart.title"))}</figcaption>
      <div ref={ref} role="img" aria-label={label(say("page.chart.altText"))} />
    </figure>
  );
}
