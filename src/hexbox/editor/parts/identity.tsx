import type { ComponentChildren, JSX } from "preact";
import { capitalize } from "../../../language/english.ts";
import { english } from "../../../language/markup.ts";
import { allOf } from "../../../language/text.ts";
import { splitName } from "../../render/pieces.ts";
import { type Level, lookUp } from "../../rules/level.ts";
import type { LevelSection } from "../../rules/level-problems.ts";
import {
  changeId,
  definitionsIn,
  idProblem,
  isMadeFromName,
  nameOf,
  rename,
  usesOf,
} from "../model/definitions.ts";
import { type Binding, binder } from "../state/fields.ts";
import { editAndSelect, fixedIds, level } from "../state/session.ts";
import { ColorField, FieldGroup, SelectField, type SelectOption, TextField } from "./fields.tsx";

const ICONS = [
  "⚔️ Swords, 🛡️ Shield, 🏹 Bow, 🪓 Axe, 🔨 Hammer, 🧙 Wizard, 🥷 Ninja, 👑 Crown, 🤖 Robot, 🐺 Wolf, 🐀 Rat",
  "🕷️ Spider, 🐍 Snake, 🦇 Bat, 🦅 Eagle, 🐉 Dragon, 💀 Skull, 👻 Ghost, 👹 Ogre, 🛢️ Barrel, 📦 Crate, 🪨 Rock",
  "🌲 Tree, 💣 Bomb, 🪤 Trap, 🕸️ Web, 🔥 Fire, ❄️ Ice, ⚡ Bolt, 💧 Water, 🍎 Apple, 🧪 Potion, 💎 Gem, ⭐ Star",
].flatMap((line) => line.split(", "));

interface Subject {
  section: LevelSection;
  id: string;
}

/** What the definition comes to, in the bot's words, and what uses it. */
export function Summary(props: Subject & { text: string; children?: ComponentChildren }): JSX.Element {
  const { section, id } = props;
  const uses = usesOf(level.value, section, id);
  return (
    <section class="summary" aria-label="Preview">
      {props.children}
      <div>
        <h3>{nameOf(level.value, section, id)}</h3>
        <p>{capitalize(props.text)}.</p>
        <p class="help">
          {uses.length > 0 ? `${capitalize(english(allOf(uses, 4)))}.` : "Nothing uses it yet."}
        </p>
      </div>
    </section>
  );
}

/** Remembered, since a name that is being typed may pass through one that matches the id. */
function markFixed({ section, id }: Subject, isFixed: boolean): void {
  const others = fixedIds.value.filter((one) => one !== `${section}.${id}`);
  fixedIds.value = isFixed ? [...others, `${section}.${id}`] : others;
}

function renameSubject(copy: Level, { section, id }: Subject, name: string): string {
  const follows = !fixedIds.value.includes(`${section}.${id}`) && isMadeFromName(copy, section, id);
  const next = rename(copy, section, id, name, follows);
  markFixed({ section, id: next }, !follows);
  return next;
}

export function Identity({ section, id, children }: Subject & { children?: ComponentChildren }): JSX.Element {
  const field = binder([section, id], (copy) => lookUp(definitionsIn(copy, section), id));
  const name: Binding<string> = {
    value: field("name").value,
    set: (text) =>
      text.trim()
        ? editAndSelect(section, (copy) => renameSubject(copy, { section, id }, text))
        : "can't be empty",
  };
  const key: Binding<string> = {
    path: [section, id, "id"],
    value: id,
    set: (next) =>
      idProblem(level.value, section, id, next) ??
      editAndSelect(section, (copy) => {
        changeId(copy, section, id, next);
        markFixed({ section, id: next }, true);
        return next;
      })?.replace("is not a usable id: write", "must be"),
  };
  return (
    <FieldGroup title="Name and look">
      <TextField label="Name" help="What players see." bind={name} />
      {section !== "abilities" && <IconField name={name} />}
      <ColorField
        label="Colour"
        help={section === "abilities" ? "Marks it in the editor's lists." : "Fills its token on the board."}
        bind={field("color")}
      />
      <TextField
        label="Id"
        help="Its key in the file. Whatever uses it follows a change."
        bind={key}
        whenDone
      />
      {children}
    </FieldGroup>
  );
}

/** A token shows its name's leading emoji, which few keyboards can type. */
function IconField({ name }: { name: Binding<string> }): JSX.Element {
  const { glyph, words } = splitName(name.value);
  const icon = words === name.value ? "" : glyph;
  const options: SelectOption<string>[] = ICONS.map((label) => [splitName(label).glyph, label]);
  if (icon && options.every(([known]) => known !== icon)) options.unshift([icon, icon]);
  return (
    <SelectField
      label="Icon"
      help="Or start the name with any emoji."
      options={[["", "Initials"], ...options]}
      bind={{ value: icon, set: (next) => name.set(`${next} ${words}`) }}
    />
  );
}
