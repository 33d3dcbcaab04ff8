// News, and the same rules and shop as the bot's cards.

import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { checkIntent } from "../../../game/check.ts";
import { drafter } from "../../../game/draft.ts";
import type { Powerup } from "../../../game/powerups/index.ts";
import { powerupsIn } from "../../../game/quick.ts";
import { MINUTE } from "../../../game/vocabulary.ts";
import { dotted, fromNow, say } from "../../../language/text.ts";
import { drawDiagram } from "../../../render/cards/diagram.ts";
import { shopContent } from "../../../render/cards/powerups.ts";
import type { Section } from "../../../render/cards/sections.ts";
import { RULE_TOPICS, topicContent, topicsIn } from "../../../render/cards/topics.ts";
import { inkOn } from "../../../render/colors.ts";
import { describeCalm } from "../../../text/calm.ts";
import { showCells } from "../board/camera.ts";
import { placeOf } from "../board/marks.ts";
import { Picture, Sign } from "../controls.tsx";
import { draft, scene } from "../state/draft.ts";
import { jump } from "../state/pace.ts";
import { complain, info, latest, log, now, source, wanted } from "../state/season.ts";
import { LOCALE, label, Words } from "../words.tsx";
import { startAiming } from "./aiming.tsx";
import { useLoaded } from "./use-loaded.ts";

const DIAGRAM_WIDTH = 120;

function Figure({ figure }: Pick<Section, "figure">): JSX.Element {
  if ("caption" in figure) return <span class="figure text">{label(figure.caption)}</span>;
  if ("icon" in figure) {
    return (
      <span class="figure" style={{ background: figure.color }}>
        <Sign shape={figure.icon} size={30} color={inkOn(figure.color)} />
      </span>
    );
  }
  const size = Math.floor((DIAGRAM_WIDTH - 6) / (figure.rows[0]?.split(/ +/).length ?? 1));
  return (
    <Picture
      width={DIAGRAM_WIDTH}
      height={figure.rows.length * size + 6}
      subject={JSON.stringify(figure)}
      draw={(context, scale) => drawDiagram(context, figure, 3 * scale, 3 * scale, size * scale, LOCALE)}
    />
  );
}

function Entry({ section, children }: { section: Section; children?: ComponentChildren }): JSX.Element {
  const { figure, heading, aside, tags = [], text } = section;
  return (
    <section class="section row">
      <Figure figure={figure} />
      <div class="grow">
        <div class="row">
          <h2>{label(heading)}</h2>
          {tags.map((tag) => (
            <span key={label(tag.text)} class={`tag ${tag.locked ? "locked" : ""}`}>
              {label(tag.locked ? say("page.shop.lockedUntil", { remix: tag.text }) : tag.text)}
            </span>
          ))}
          {aside && <small class="muted">{label(aside)}</small>}
        </div>
        <p>{label(text)}</p>
      </div>
      {children}
    </section>
  );
}

export function Shop(): JSX.Element {
  const open = draft.value;
  const { heading, sections } = shopContent(scene.value);
  const calm = describeCalm({ ...scene.value, calmAt: info.value?.calmAt });
  return (
    <>
      <p class="row topics">
        <b class="grow">{label(heading)}</b>
        {open && <span class="tag">{label(say("page.shop.points", { points: drafter(open).points }))}</span>}
      </p>
      {calm && (
        <p class="muted">
          <Words text={calm} />
        </p>
      )}
      {sections.map((section, index) => {
        const wish = { verb: "buy", kind: powerupsIn(scene.value.state)[index] as Powerup } as const;
        return (
          <Entry key={label(section.heading)} section={section}>
            {open && (
              <button
                type="button"
                class={checkIntent(open, wish) ? "faded" : "main"}
                aria-label={label(say("page.shop.buyThis", { name: section.heading }))}
                onClick={() => startAiming(open, wish)}
              >
                {label(say("page.shop.buy"))}
              </button>
            )}
          </Entry>
        );
      })}
    </>
  );
}

export function Rules(): JSX.Element {
  const topic = useSignal<(typeof RULE_TOPICS)[number]>(RULE_TOPICS[0]);
  const open = (name: typeof topic.value) => (): void => {
    topic.value = name;
  };
  return (
    <>
      <div class="row topics tools">
        {topicsIn(scene.value.state).map((name) => (
          <button key={name} type="button" aria-pressed={name === topic.value} onClick={open(name)}>
            {label(say(`page.topic.${name}`))}
          </button>
        ))}
      </div>
      {topicContent(scene.value, topic.value).sections.map((section) => (
        <Entry key={label(section.heading)} section={section} />
      ))}
    </>
  );
}

async function showHeadline(remix: number | undefined): Promise<void> {
  jump(remix);
  showCells(placeOf(wanted.value === undefined ? latest.value : await log.at(wanted.value)));
}

export function News(): JSX.Element {
  // Not all news comes with a remix, so it is also asked for each minute.
  const { value: news, error } = useLoaded(
    () => source.news(),
    [latest.value, Math.floor(now.value / MINUTE)],
  );
  if (!news?.length)
    return <p class="muted empty">{label(error ?? say(news ? "page.news.none" : "page.loading"))}</p>;
  return (
    <ol class="news">
      {news.map(({ at, remix, text }, index) => (
        <li key={news.length - index}>
          <button
            type="button"
            disabled={remix === undefined}
            onClick={() => showHeadline(remix).catch(complain)}
          >
            <span>
              <Words text={text} />
            </span>
            <small class="muted">{label(dotted(remix !== undefined && `#${remix}`, fromNow(at)))}</small>
          </button>
        </li>
      ))}
    </ol>
  );
}
