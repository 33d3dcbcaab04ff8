import type { JSX } from "preact";
import { english } from "../../../language/markup.ts";
import { lookUp } from "../../rules/level.ts";
import { abilitySummary, templateSummary } from "../../text/describe.ts";
import { abilityName } from "../../text/names.ts";
import { Swatch } from "../parts/choices.tsx";
import { Definitions, Emblem } from "../parts/definitions.tsx";
import { CheckField, FieldGroup, NumberField } from "../parts/fields.tsx";
import { Identity, Summary } from "../parts/identity.tsx";
import { PlacingStage } from "../parts/placing-stage.tsx";
import { Remarks } from "../parts/remarks.tsx";
import { type Binding, binder } from "../state/fields.ts";
import { findingsAt } from "../state/navigation.ts";
import { level } from "../state/session.ts";

const INTROS = {
  units: "Units are the player's side. Make a template, then place as many copies as you like.",
  enemies: "Enemies are the computer's side, or an opponent's. Make a template, then place copies of it.",
};

type Side = keyof typeof INTROS;

export function TemplatesTab({ section }: { section: Side }): JSX.Element {
  return (
    <Definitions
      section={section}
      intro={INTROS[section]}
      form={(id) => <TemplateForm section={section} id={id} />}
      stage={(id) => <PlacingStage section={section} id={id} />}
    />
  );
}

function TemplateForm({ section, id }: { section: Side; id: string }): JSX.Element {
  const field = binder([section, id], (copy) => lookUp(copy[section], id));
  return (
    <>
      <Summary section={section} id={id} text={english(templateSummary(lookUp(level.value[section], id)))}>
        <Emblem section={section} id={id} size={64} />
      </Summary>
      <Identity section={section} id={id} />
      <FieldGroup title="Stats">
        <NumberField
          label="Hit points"
          help="What it starts with, and the most it heals to."
          bind={field("hp")}
        />
        <NumberField label="Speed" help="Steps in a move. A step uphill counts as 2." bind={field("speed")} />
        <NumberField
          label="Initiative"
          help="The highest acts first. Units win ties with enemies."
          bind={field("initiative")}
        />
        <CheckField label="Flying" help="Passes over cliffs, bodies and traps." bind={field("flying")} />
      </FieldGroup>
      <AbilityPicker bind={field("abilities")} />
    </>
  );
}

function AbilityPicker({ bind: { path, value, set } }: { bind: Binding<string[]> }): JSX.Element {
  const abilities = Object.entries(level.value.abilities);
  return (
    <FieldGroup title="Abilities">
      <p class="help">
        {abilities.length > 0
          ? "Each turn it may cast one of those ticked."
          : "Make some in the abilities tab."}
      </p>
      <Remarks of={findingsAt(path)} />
      {abilities.map(([id, ability]) => (
        <label key={id} class="pick">
          <input
            type="checkbox"
            checked={value.includes(id)}
            onChange={() => set(value.includes(id) ? value.filter((other) => other !== id) : [...value, id])}
          />
          <Swatch color={ability.color} />
          <strong>{abilityName(level.value, id)}</strong>
          <span class="help aside">{english(abilitySummary(level.value, ability))}</span>
        </label>
      ))}
    </FieldGroup>
  );
}
