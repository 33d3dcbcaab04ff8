import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { fromNow, say } from "../../language/text.ts";
import { BoardView } from "./board/board.tsx";
import { canReadCanvas } from "./board/pixels.ts";
import { Icon } from "./controls.tsx";
import { News, Rules, Shop } from "./panels/cards.tsx";
import { Play } from "./panels/play.tsx";
import { Players } from "./panels/players.tsx";
import { TimelineBar } from "./panels/timeline.tsx";
import { NewGameDialog } from "./rounds/new-game.tsx";
import { Order } from "./rounds/turn.tsx";
import { connection } from "./state/connection.ts";
import { info, me, notice } from "./state/season.ts";
import { inspected, isWide, PANELS, type Panel, panel } from "./state/selection.ts";
import { label, Words } from "./words.tsx";

const CONTENTS: Record<Panel, () => JSX.Element> = { players: Players, news: News, shop: Shop, rules: Rules };
const NOTICE_TIME = 6000;
const CANVAS_TROUBLE = !canReadCanvas() && say("page.scrambledCanvas");

function shownPanel(): Panel | undefined {
  return panel.value ?? (isWide.value ? "players" : undefined);
}

function Title(): JSX.Element {
  const { state } = connection.value;
  const { title, closure, endsAt } = info.value ?? {};
  const status = state === "live" ? (closure ?? (me.value ? "live" : "watching")) : state;
  return (
    <header>
      <p class="brand">
        gridremix <span class={`status ${status}`}>{label(say(`page.status.${status}`))}</span>
        {endsAt && !closure && isWide.value && (
          <span class="status">{label(say("page.ends", { when: fromNow(endsAt) }))}</span>
        )}
      </p>
      <h1>{title}</h1>
    </header>
  );
}

function Tabs(): JSX.Element {
  const toggle = (name: Panel): void => {
    panel.value = panel.value === name && !isWide.value ? undefined : name;
    if (!isWide.value) inspected.value = undefined;
  };
  return (
    <nav>
      {PANELS.map((name) => (
        <button key={name} type="button" aria-expanded={shownPanel() === name} onClick={() => toggle(name)}>
          <Icon name={name} />
          {label(say(`page.tab.${name}`))}
        </button>
      ))}
    </nav>
  );
}

function OpenPanel(): JSX.Element | null {
  const name = shownPanel();
  if (!name) return null;
  const Content = CONTENTS[name];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <aside key={name} aria-label={label(say(`page.tab.${name}`))} tabIndex={0}>
      <Content />
    </aside>
  );
}

function Messages(): JSX.Element {
  useSignalEffect(() => {
    if (!notice.value) return undefined;
    const timer = setTimeout(() => {
      notice.value = undefined;
    }, NOTICE_TIME);
    return () => clearTimeout(timer);
  });
  const link = connection.value;
  const trouble = "why" in link ? link.why : CANVAS_TROUBLE;
  return (
    <div class="messages" role="alert">
      {trouble && (
        <p class="card bad">
          <Words text={trouble} />
        </p>
      )}
      {notice.value && (
        <p class={`card ${notice.value.bad ? "bad" : "good"}`}>
          <Words text={notice.value.text} />
        </p>
      )}
    </div>
  );
}

function Waiting(): JSX.Element {
  const link = connection.value;
  return (
    <main class="waiting">
      <h1 class="brand">gridremix</h1>
      <p role="status">
        <Words text={"why" in link ? link.why : say("page.loading")} />
      </p>
    </main>
  );
}

export function BoardPage(): JSX.Element {
  if (!info.value) return <Waiting />;
  return (
    <div class="app">
      <Title />
      <Tabs />
      <OpenPanel />
      <Order />
      <BoardView />
      <Messages />
      <Play />
      <TimelineBar />
      {me.value?.local && <NewGameDialog last={me.value.local} />}
    </div>
  );
}
