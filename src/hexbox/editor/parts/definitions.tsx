import type { ComponentChildren, JSX } from "preact";
import { capitalize } from "../../../language/english.ts";
import { english } from "../../../language/markup.ts";
import { allOf } from "../../../language/text.ts";
import { splitName } from "../../render/pieces.ts";
import { type Level, lookUp } from "../../rules/level.ts";
import type { LevelSection } from "../../rules/level-problems.ts";
import { shortName } from "../../text/names.ts";
import {
  addDefinition,
  copyDefinition,
  definitionsIn,
  NOUNS,
  nameOf,
  removeDefinition,
  usesOf,
} from "../model/definitions.ts";
import { isReadOnly } from "../state/lock.ts";
import { askInDialog, notify } from "../state/messages.ts";
import { goToTab } from "../state/navigation.ts";
import { editAndSelect, editLevel, level, selectedId } from "../state/session.ts";
import { Choices, Swatch } from "./choices.tsx";
import type { SelectOption } from "./fields.tsx";
import { PieceToken } from "./picture.tsx";
import { FindingDot } from "./remarks.tsx";

const KINDS = { tags: "tag", units: "ally", enemies: "enemy" } as const;

/** A section's definitions for a menu, after "None". */
export function definitionOptions(section: LevelSection): SelectOption<string | null>[] {
  const ids = Object.keys(level.value[section]);
  return [[null, "None"], ...ids.map((id) => [id, nameOf(level.value, section, id)] as const)];
}

export function Emblem({
  section,
  id,
  size,
}: {
  section: LevelSection;
  id: string;
  size: number;
}): JSX.Element {
  if (section === "abilities") return <Swatch color={lookUp(level.value.abilities, id).color} />;
  return <PieceToken piece={{ kind: KINDS[section], id }} size={size} />;
}

interface DefinitionsProps {
  section: LevelSection;
  /** What they are for. Shown while there are none. */
  intro: string;
  form(id: string): ComponentChildren;
  stage(id: string | undefined): ComponentChildren;
}

/** A tab that lists a section, with the form and the stage of the one selected. */
export function Definitions({ section, intro, form, stage }: DefinitionsProps): JSX.Element {
  const id = selectedId(section);
  const choices = Object.entries(definitionsIn(level.value, section)).map(([value, { name }]) => ({
    value,
    content: (
      <>
        <Emblem section={section} id={value} size={26} />
        <span>{(section !== "abilities" && splitName(shortName(name)).words) || shortName(name)}</span>
        <FindingDot under={[section, value]} />
      </>
    ),
  }));
  return (
    <div class="workbench">
      <div class="list">
        <div class="row">
          <h2>{capitalize(section)}</h2>
          {id !== undefined && (
            <>
              <button
                type="button"
                disabled={isReadOnly}
                onClick={() => add(section, (copy) => copyDefinition(copy, section, id))}
              >
                Duplicate
              </button>
              <button type="button" disabled={isReadOnly} onClick={() => remove(section, id)}>
                Delete
              </button>
            </>
          )}
          <button
            type="button"
            class="primary"
            disabled={isReadOnly}
            onClick={() => add(section, (copy) => addDefinition(copy, section))}
          >
            New {NOUNS[section]}
          </button>
        </div>
        {id === undefined ? (
          <p class="intro">{intro}</p>
        ) : (
          <Choices
            label={capitalize(section)}
            choices={choices}
            value={id}
            onChoose={(next) => goToTab(section, next)}
          />
        )}
      </div>
      <div class="stage">{stage(id)}</div>
      {/* With its fields disabled, the keyboard has no other way to scroll it. */}
      <div class="form" tabIndex={isReadOnly.value ? 0 : undefined}>
        {id !== undefined && form(id)}
      </div>
    </div>
  );
}

function add(section: LevelSection, change: (copy: Level) => string): void {
  goToTab(section);
  const refusal = editAndSelect(section, change);
  if (refusal) notify(`A level ${refusal} ${section}. Delete one first.`);
}

async function remove(section: LevelSection, id: string): Promise<void> {
  const name = nameOf(level.value, section, id);
  const uses = usesOf(level.value, section, id);
  const body = `It is in use: ${english(allOf(uses, Infinity))}. Deleting it clears every use.`;
  if (uses.length > 0 && !(await askInDialog({ title: `Delete ${name}?`, body, confirm: "Delete" }))) return;
  goToTab(section);
  editLevel((copy) => removeDefinition(copy, section, id));
  notify(`Deleted ${name}. Undo brings it back.`);
}
