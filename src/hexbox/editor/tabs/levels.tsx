import { computed } from "@preact/signals";
import type { ComponentChildren, JSX, TargetedEvent } from "preact";
import { useRef } from "preact/hooks";
import { setUp } from "../../rules/battle.ts";
import type { Level } from "../../rules/level.ts";
import { descriptionOf, levelName } from "../../text/names.ts";
import { emptyLevel } from "../model/level-file.ts";
import { battleScene } from "../parts/battle-board.tsx";
import { Thumbnail } from "../parts/picture.tsx";
import { openFile, switchTo } from "../state/files.tsx";
import { forget, libraryVersion, savedLevels } from "../state/library.ts";
import { ask } from "../state/messages.ts";
import { goTo, openLevel, save, view } from "../state/session.ts";

const saved = computed(() => {
  void libraryVersion.value;
  return savedLevels();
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
    <div class="shelves">
      <div class="row">
        <h2>Saved in this browser</h2>
        <input ref={picker} type="file" hidden onChange={openPicked} />
        <button type="button" onClick={() => picker.current?.click()}>
          Open a file
        </button>
        <button type="button" class="primary" onClick={() => switchTo(emptyLevel())}>
          New level
        </button>
      </div>
      <p class="intro">
        A level is saved here as you change it. Clearing the browser's data clears these, so download the ones
        that matter.
      </p>
      <ul class="cards" aria-label="Saved levels">
        {saved.value.map(({ key, level }) => (
          <SavedCard key={key} levelKey={key} level={level} />
        ))}
      </ul>
      <h2>Built in</h2>
      <p class="intro">Open one to see how it is made. Your changes go into a copy.</p>
      <ul class="cards" aria-label="Built-in levels">
        {BUILT_IN_LEVELS.map((level) => (
          <Card key={level.name} level={level}>
            <button type="button" onClick={() => switchTo(level)}>
              Open
            </button>
          </Card>
        ))}
      </ul>
    </div>
  );
}

function SavedCard({ levelKey, level }: { levelKey: string; level: Level }): JSX.Element {
  const isOpen = levelKey === view.value.levelKey;
  const duplicate = async (): Promise<void> => {
    if (await switchTo({ ...level, name: `${levelName(level)} copy` })) save();
  };
  const remove = async (): Promise<void> => {
    const body = "It goes from this browser for good. Files that you have downloaded stay.";
    if (!(await ask({ title: `Delete ${levelName(level)}?`, body, confirm: "Delete" }))) return;
    forget(levelKey);
    if (isOpen) openLevel(emptyLevel(), "levels");
  };
  return (
    <Card level={level} isOpen={isOpen}>
      <button type="button" onClick={() => (isOpen ? goTo("map") : switchTo(level, levelKey))}>
        {isOpen ? "Continue" : "Open"}
      </button>
      <button type="button" onClick={duplicate}>
        Duplicate
      </button>
      <button type="button" onClick={remove}>
        Delete
      </button>
    </Card>
  );
}

function Card(props: { level: Level; isOpen?: boolean; children: ComponentChildren }): JSX.Element {
  const { level } = props;
  const battle = setUp(level);
  return (
    <li class="card" aria-label={levelName(level)} aria-current={props.isOpen}>
      <Thumbnail
        scene={battleScene(battle)}
        width={300}
        height={210}
        label={`The board of ${levelName(level)}`}
      />
      <h3>
        {levelName(level)}{" "}
        <small>
          {battle.columns}×{battle.rows}
        </small>
      </h3>
      <p class="help">{descriptionOf(level)}</p>
      <div class="row">{props.children}</div>
    </li>
  );
}
