import { computed } from "@preact/signals";
import type { ComponentChildren, JSX, TargetedEvent } from "preact";
import { useRef } from "preact/hooks";
import { count } from "../../../language/english.ts";
import { english } from "../../../language/markup.ts";
import { setUp } from "../../rules/battle.ts";
import type { Level } from "../../rules/level.ts";
import { descriptionOf, levelName } from "../../text/names.ts";
import { emptyLevel } from "../model/level-file.ts";
import { battleScene } from "../parts/battle-board.tsx";
import { Thumbnail } from "../parts/picture.tsx";
import { openFile, saveAsFile, switchTo } from "../state/files.tsx";
import {
  bundledLevels,
  forgetLevel,
  libraryVersion,
  type SavedLevel,
  savedLevels,
} from "../state/library.ts";
import { askInDialog } from "../state/messages.ts";
import { goToTab } from "../state/navigation.ts";
import { levelKey, openLevel, save, synchronize } from "../state/saving.ts";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** Levels that share a name are numbered, from the oldest. */
const saved = computed(() => {
  void libraryVersion.value;
  const all = savedLevels();
  return all.map((one) => {
    const name = english(levelName(one.level));
    const namesakes = all.filter(({ level }) => english(levelName(level)) === name);
    const number = namesakes.length - namesakes.indexOf(one);
    return { ...one, title: number > 1 ? `${name} (${number})` : name };
  });
});

export function LevelsTab(): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const openPicked = async ({ currentTarget }: TargetedEvent<HTMLInputElement>): Promise<void> => {
    const file = currentTarget.files?.[0];
    if (file) await openFile(file);
    // So that the same file, once mended, can be picked again.
    currentTarget.value = "";
  };
  return (
    <div class="page">
      <div class="row">
        <h2>Saved here</h2>
        <input ref={picker} type="file" hidden onChange={openPicked} />
        <button type="button" onClick={() => picker.current?.click()}>
          Open a file
        </button>
        <button type="button" class="primary" onClick={() => switchTo(emptyLevel())}>
          New level
        </button>
      </div>
      <p class="intro">
        A level is saved in this browser as you change it. Clearing the browser's data clears these, so
        download the ones that matter.
      </p>
      <ul class="cards" aria-label="Saved levels">
        {saved.value.map((one) => (
          <SavedCard key={one.key} saved={one} />
        ))}
      </ul>
      <h2>Built in</h2>
      <p class="intro">Open one to see how it is made. Your changes go into a copy.</p>
      <ul class="cards" aria-label="Built-in levels">
        {bundledLevels.map((level) => (
          <Card key={level.name} level={level} title={english(levelName(level))}>
            <button type="button" onClick={() => switchTo(level)}>
              Open
            </button>
          </Card>
        ))}
      </ul>
    </div>
  );
}

function SavedCard({ saved: one }: { saved: SavedLevel & { title: string } }): JSX.Element {
  const { key, level, title, startedAt, changedAt } = one;
  const isOpen = key === levelKey.value;
  const facts = [
    isOpen && "Open here",
    changedAt ? `Changed ${WHEN.format(changedAt)}` : startedAt && `Started ${WHEN.format(startedAt)}`,
    count(level.place.length, "piece"),
  ];
  const duplicate = async (): Promise<void> => {
    if (await switchTo({ ...level, name: `${english(levelName(level))} copy` })) save();
  };
  const remove = async (): Promise<void> => {
    const body = "It goes from this browser for good. Files that you have downloaded stay.";
    if (!(await askInDialog({ title: `Delete ${title}?`, body, confirm: "Delete" }))) return;
    forgetLevel(key);
    if (isOpen) await openLevel(emptyLevel(), "levels");
    // There may now be room for a level that storage had refused.
    else synchronize();
  };
  return (
    <Card level={level} title={title} facts={facts.filter(Boolean).join(" · ")} isOpen={isOpen}>
      <button type="button" onClick={() => (isOpen ? goToTab("map") : switchTo(level, key))}>
        {isOpen ? "Continue" : "Open"}
      </button>
      <button type="button" onClick={duplicate}>
        Duplicate
      </button>
      <button
        type="button"
        title={`Download ${title}`}
        aria-label={`Download ${title}`}
        onClick={() => saveAsFile(isOpen ? undefined : level)}
      >
        <span class="arrow" style={{ rotate: "90deg" }} />
      </button>
      <button type="button" onClick={remove}>
        Delete
      </button>
    </Card>
  );
}

interface CardProps {
  level: Level;
  title: string;
  facts?: string;
  isOpen?: boolean;
  children: ComponentChildren;
}

function Card(props: CardProps): JSX.Element {
  const { level, title } = props;
  const battle = setUp(level);
  return (
    <li class="card" aria-label={title} aria-current={props.isOpen}>
      <Thumbnail scene={battleScene(battle)} width={300} height={210} label={`The board of ${title}`} />
      <h3>
        {title}{" "}
        <small>
          {battle.columns}×{battle.rows}
        </small>
      </h3>
      {props.facts && <p class="help">{props.facts}</p>}
      <p class="help">{descriptionOf(level)}</p>
      <div class="row">{props.children}</div>
    </li>
  );
}
