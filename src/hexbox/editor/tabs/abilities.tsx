import type { JSX } from "preact";
import { english } from "../../../language/markup.ts";
import { type Ability, lookUp, STATUSES, type Status } from "../../rules/level.ts";
import { abilitySummary } from "../../text/describe.ts";
import { NOUNS, nameOf } from "../model/definitions.ts";
import { Definitions, definitionOptions } from "../parts/definitions.tsx";
import { CheckField, FieldGroup, NumberField, SelectField, type SelectOption } from "../parts/fields.tsx";
import { Identity, Summary } from "../parts/identity.tsx";
import { binder } from "../state/fields.ts";
import { level } from "../state/session.ts";
import { ZonePainter } from "./zone-painter.tsx";

const STATUS_TEXT: Record<Status, { label: string; help: string }> = {
  shield: { label: "Shield", help: "Cancels the next hit or hostile shove." },
  stun: { label: "Stun", help: "The unit misses its next turn." },
  crit: { label: "Crit charge", help: "The unit's next damaging cast deals double." },
  speed: { label: "Speed change", help: "The unit's next move is longer or shorter." },
};

export function AbilitiesTab(): JSX.Element {
  return (
    <Definitions
      section="abilities"
      intro="An ability is what a unit casts or a tag sets off: a strike, a shove, a heal, a summons, a blast."
      form={(id) => <AbilityForm id={id} />}
      stage={(id) =>
        id === undefined ? (
          <p class="prompt alone">Press “New ability” to make one, then paint its zones here.</p>
        ) : (
          <ZonePainter id={id} />
        )
      }
    />
  );
}

function spawnOptions(): SelectOption<Ability["spawn"]>[] {
  const templates = (["units", "enemies"] as const).flatMap((section) =>
    Object.keys(level.value[section]).map(
      (id) => [{ [NOUNS[section]]: id }, `${nameOf(level.value, section, id)} (${NOUNS[section]})`] as const,
    ),
  );
  return [[null, "None"], ...templates];
}

function AbilityForm({ id }: { id: string }): JSX.Element {
  const ability = lookUp(level.value.abilities, id);
  const field = binder(["abilities", id], ({ abilities }) => lookUp(abilities, id));
  return (
    <>
      <Summary section="abilities" id={id} text={english(abilitySummary(level.value, ability))} />
      <Identity section="abilities" id={id} />
      <FieldGroup title="In the damage zone">
        <NumberField
          label="Damage"
          help="Hits every unit and object there, friends too."
          bind={field("damage")}
        />
        <NumberField label="Heal" help="Mends the units there that survive." bind={field("heal")} />
        <SelectField<Status | null>
          label="Status"
          help={ability.status ? STATUS_TEXT[ability.status].help : "Given to the units there that survive."}
          options={[
            [null, "None"],
            ...STATUSES.map((status) => [status, STATUS_TEXT[status].label] as const),
          ]}
          bind={field("status")}
        />
        <NumberField
          label="Speed change"
          help="For that status: above 0 hastens, below 0 slows."
          bind={field("speedChange")}
        />
      </FieldGroup>
      <FieldGroup title="Leaves behind">
        <SelectField
          label="Tag"
          help="Put on each tile of the tag zone."
          options={definitionOptions("tags")}
          bind={field("tag")}
        />
        <SelectField
          label="Spawn"
          help="Appears on each free tile of the spawn zone, and acts from the next round."
          options={spawnOptions()}
          bind={field("spawn")}
        />
      </FieldGroup>
      <FieldGroup title="Aiming">
        <CheckField
          label="Rotatable"
          help="Paint its effects facing right, and they turn toward the aim. Paint the cast zone on every side."
          bind={field("rotatable")}
        />
        <CheckField
          label="Any tile"
          help="Reaches the whole board, whatever the cast zone."
          bind={field("anyTile")}
        />
        <CheckField
          label="Move caster"
          help="The caster ends on the aimed tile, which must be free."
          bind={field("moveCaster")}
        />
      </FieldGroup>
    </>
  );
}
