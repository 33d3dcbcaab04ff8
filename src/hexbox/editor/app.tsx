import type { JSX, TargetedKeyboardEvent } from "preact";
import { capitalize, count } from "../../text/format.ts";
import { levelName } from "../text/names.ts";
import { Dialog } from "./parts/dialog.tsx";
import { FindingDot, FindingList } from "./parts/findings.tsx";
import { download } from "./state/files.tsx";
import { ask, notice } from "./state/messages.ts";
import { lastChoice, takeBack } from "./state/playtest.ts";
import {
  findings,
  future,
  goTo,
  isUnsaved,
  level,
  past,
  problems,
  TABS,
  type Tab,
  travel,
  view,
} from "./state/session.ts";
import { AbilitiesTab } from "./tabs/abilities.tsx";
import { LevelsTab } from "./tabs/levels.tsx";
import { MapTab } from "./tabs/map.tsx";
import { PlaytestTab } from "./tabs/playtest.tsx";
import { SettingsTab } from "./tabs/settings.tsx";
import { TagsTab } from "./tabs/tags.tsx";
import { TemplatesTab } from "./tabs/templates.tsx";

const PANELS: Record<Tab, () => JSX.Element> = {
  map: MapTab,
  tags: TagsTab,
  abilities: AbilitiesTab,
  units: () => <TemplatesTab section="units" />,
  enemies: () => <TemplatesTab section="enemies" />,
  settings: SettingsTab,
  levels: LevelsTab,
  playtest: PlaytestTab,
};

/** In a playtest, undo takes back an action and leaves the level alone. */
export function undoOrRedo(direction: "undo" | "redo"): void {
  if (view.value.tab !== "playtest") travel(direction);
  else if (direction === "undo") takeBack();
}

export function App(): JSX.Element {
  const { tab } = view.value;
  const Panel = PANELS[tab];
  return (
    <>
      <Header />
      <TabList />
      {isUnsaved.value && (
        <p class="banner" role="alert">
          This browser isn't saving the level: its storage is full or turned off. Download the level to keep
          it.
        </p>
      )}
      <main key={tab}>
        <div id="panel" role="tabpanel" aria-labelledby={`tab-${tab}`}>
          <Panel />
        </div>
      </main>
      <p class="notice" role="status">
        {notice.value}
      </p>
      <Dialog />
    </>
  );
}

function Header(): JSX.Element {
  const isPlaying = view.value.tab === "playtest";
  const canUndo = isPlaying ? !!lastChoice.value : past.value.length > 0;
  const canRedo = !isPlaying && future.value.length > 0;
  return (
    <header class="row">
      <h1>HEX-BOX</h1>
      <p class="level-name">{levelName(level.value)}</p>
      <Verdict />
      <button type="button" title="Ctrl+Z" aria-disabled={!canUndo} onClick={() => undoOrRedo("undo")}>
        Undo
      </button>
      <button type="button" title="Ctrl+Shift+Z" aria-disabled={!canRedo} onClick={() => undoOrRedo("redo")}>
        Redo
      </button>
      <button type="button" class="primary" title="Ctrl+S" onClick={download}>
        Download
      </button>
    </header>
  );
}

function Verdict(): JSX.Element {
  const all = findings.value;
  const kind = all[0]?.kind;
  const amount = kind === "problem" ? problems.value.length : all.length;
  const title = kind === "problem" ? "Mend the red ones to play" : "Ready to play";
  const body = kind ? (
    <FindingList findings={all} />
  ) : (
    "Download it, then add it to a server with /hexbox upload."
  );
  return (
    <button type="button" class="verdict" onClick={() => ask({ title, body })}>
      <span class={`dot ${kind ?? "fine"}`} />
      {kind ? count(amount, kind) : "Ready"}
    </button>
  );
}

function TabList(): JSX.Element {
  const open = view.value.tab;
  const move = (event: TargetedKeyboardEvent<HTMLElement>): void => {
    const index = TABS.indexOf(view.value.tab);
    const target = { ArrowLeft: index - 1, ArrowRight: (index + 1) % TABS.length, Home: 0, End: -1 }[
      event.key
    ];
    const next = target === undefined ? undefined : TABS.at(target);
    if (!next) return;
    event.preventDefault();
    goTo(next);
    document.getElementById(`tab-${next}`)?.focus();
  };
  return (
    <div class="tabs" role="tablist" aria-label="Editor" onKeyDown={move}>
      {TABS.map((tab) => (
        <button
          key={tab}
          type="button"
          role="tab"
          id={`tab-${tab}`}
          aria-controls="panel"
          aria-selected={tab === open}
          tabIndex={tab === open ? 0 : -1}
          onClick={() => goTo(tab)}
        >
          {capitalize(tab)}
          <FindingDot under={[tab]} />
        </button>
      ))}
    </div>
  );
}
