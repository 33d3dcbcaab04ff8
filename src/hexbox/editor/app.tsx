import type { JSX, TargetedKeyboardEvent } from "preact";
import { capitalize, count } from "../../language/english.ts";
import { english } from "../../language/markup.ts";
import { levelName } from "../text/names.ts";
import { undoOrRedo } from "./input.ts";
import { Dialog } from "./parts/dialog.tsx";
import { FindingDot, FindingList } from "./parts/remarks.tsx";
import { typed } from "./state/fields.ts";
import { saveAsFile } from "./state/files.tsx";
import { isReadOnly } from "./state/lock.ts";
import { askInDialog, editorNotice } from "./state/messages.ts";
import { findings, goToTab, problems, revealField } from "./state/navigation.ts";
import { lastChoice } from "./state/playtest.ts";
import { editHere, risk, save } from "./state/saving.ts";
import { level, nextStep, TABS, type Tab, view } from "./state/session.ts";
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

export function EditorApp(): JSX.Element {
  const { tab } = view.value;
  const Panel = PANELS[tab];
  return (
    <>
      <Header />
      <nav>
        <TabList />
      </nav>
      <main key={tab}>
        <div id="panel" role="tabpanel" aria-labelledby={`tab-${tab}`}>
          <Panel />
        </div>
      </main>
      <footer>
        <p class="notice" role="status">
          {editorNotice}
        </p>
        <Banner />
      </footer>
      <Dialog />
    </>
  );
}

function Banner(): JSX.Element | null {
  const take = async (): Promise<void> => {
    await editHere();
    if (risk.value) save();
    // The button goes with its banner.
    document.getElementById(`tab-${view.value.tab}`)?.focus();
  };
  if (risk.value === "refused")
    return (
      <p class="banner" role="alert">
        This browser isn't saving the level: its storage is full or turned off. Download the level to keep it.
      </p>
    );
  if (!risk.value && !isReadOnly.value) return null;
  return (
    <p class={risk.value ? "banner" : "banner calm"} role="alert">
      {risk.value
        ? "This level was deleted in another tab. It is gone when you close this one."
        : "Read-only: another tab opened this level for editing."}
      <button type="button" onClick={take}>
        {risk.value ? "Keep it" : "Edit here"}
      </button>
    </p>
  );
}

function Header(): JSX.Element {
  const isPlaying = view.value.tab === "playtest";
  const canUndo = !!nextStep("undo") || (isPlaying ? !!lastChoice.value : typed.value.length > 0);
  return (
    <header>
      <h1>HEX-BOX</h1>
      <p class="level-name">{english(levelName(level.value))}</p>
      <Verdict />
      <button
        type="button"
        title="Ctrl+Z"
        data-repeats="always"
        aria-disabled={!canUndo}
        onClick={() => undoOrRedo("undo")}
      >
        Undo
      </button>
      <button
        type="button"
        title="Ctrl+Shift+Z"
        data-repeats="always"
        aria-disabled={!nextStep("redo")}
        onClick={() => undoOrRedo("redo")}
      >
        Redo
      </button>
      <button type="button" class="primary" title="Ctrl+S" onClick={() => saveAsFile()}>
        Download
      </button>
    </header>
  );
}

function Verdict(): JSX.Element {
  const all = findings.value;
  const refused = typed.value.filter(({ refusal }) => refusal);
  const faults = problems.value.length + refused.length;
  const kind = faults > 0 ? "problem" : all[0]?.kind;
  const explain = (): void => {
    const [first] = refused;
    if (first) revealField(() => document.getElementById(first.field));
    else if (!kind)
      void askInDialog({
        title: "Ready to play",
        body: "Download it, then add it to a server with /hexbox upload.",
      });
    else {
      const title = faults > 0 ? "Mend the red ones to play" : "It plays, but not as it seems to";
      void askInDialog({ title, body: <FindingList findings={all} /> });
    }
  };
  return (
    <button type="button" class="verdict" onClick={explain}>
      <span class={`dot ${kind ?? "fine"}`} />
      {kind ? count(faults || all.length, kind) : "Ready"}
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
    goToTab(next);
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
          onClick={() => goToTab(tab)}
        >
          {capitalize(tab)}
          <FindingDot under={[tab]} />
        </button>
      ))}
    </div>
  );
}
