import type { JSX } from "preact";
import { english } from "../../../language/markup.ts";
import { lookUp } from "../../rules/level.ts";
import { tagSummary } from "../../text/describe.ts";
import { Definitions, definitionOptions } from "../parts/definitions.tsx";
import { CheckField, FieldGroup, NumberField, SelectField, TextField } from "../parts/fields.tsx";
import { Identity, Summary } from "../parts/identity.tsx";
import { Thumbnail } from "../parts/picture.tsx";
import { PlacingStage } from "../parts/placing-stage.tsx";
import { tagScene } from "../parts/zone-scenes.ts";
import { binder } from "../state/fields.ts";
import { level } from "../state/session.ts";

export function TagsTab(): JSX.Element {
  return (
    <Definitions
      section="tags"
      intro="A tag is anything on a tile that isn't a unit: fire, a potion, a trap, a crate, a barrel that bursts."
      form={(id) => <TagForm id={id} />}
      stage={(id) => <PlacingStage section="tags" id={id} />}
    />
  );
}

function TagForm({ id }: { id: string }): JSX.Element {
  const field = binder(["tags", id], ({ tags }) => lookUp(tags, id));
  const periodic = binder(["tags", id, "periodic"], ({ tags }) => lookUp(tags, id).periodic);
  const abilities = definitionOptions("abilities");
  return (
    <>
      <Summary section="tags" id={id} text={english(tagSummary(level.value, lookUp(level.value.tags, id)))}>
        <Thumbnail scene={tagScene(level.value, id)} width={128} height={124} label="The tag on a tile" />
      </Summary>
      <Identity section="tags" id={id}>
        <TextField
          label="Description"
          help="A note for the battle's guide."
          bind={field("description")}
          long
        />
      </Identity>
      <FieldGroup title="Terrain effect">
        <NumberField label="Damage" help="Hurts a unit that begins its turn here." bind={field("damage")} />
        <NumberField label="Heal" help="Mends that unit, after any damage." bind={field("heal")} />
        <NumberField
          label="Lifetime"
          help="Rounds until it goes. At 0 it stays for good."
          bind={field("lifetime")}
        />
      </FieldGroup>
      <FieldGroup title="Barrier">
        <NumberField
          label="Hit points"
          help="With any, it is an object: it fills its tile until broken."
          bind={field("hp")}
        />
        <CheckField
          label="Pushable"
          help="Shoves move the object as they do a unit."
          bind={field("pushable")}
        />
      </FieldGroup>
      <FieldGroup title="Pickup or trap">
        <CheckField
          label="Collectible"
          help="Used up by the first unit to stop on it."
          bind={field("collectible")}
        />
        <CheckField
          label="Trigger on pass"
          help="Walking across is enough, as for a trap. Flyers must land on it."
          bind={field("triggerOnPass")}
        />
      </FieldGroup>
      <FieldGroup title="Linked abilities">
        <SelectField
          label="On destroyed"
          help="Goes off on its tile when its hit points run out."
          options={abilities}
          bind={field("onDestroyed")}
        />
        <SelectField
          label="On expired"
          help="Goes off on its tile when its lifetime ends."
          options={abilities}
          bind={field("onExpired")}
        />
        <SelectField
          label="On pickup"
          help="Goes off when collected, and always reaches the collector."
          options={abilities}
          bind={field("onPickup")}
        />
      </FieldGroup>
      <FieldGroup title="Periodic ability">
        <SelectField
          label="Casts"
          help="Goes off on its tile as a round ends, before its lifetime drops."
          options={abilities}
          bind={periodic("cast")}
        />
        <NumberField label="Every" help="Rounds between casts. 0 turns it off." bind={periodic("every")} />
        <NumberField
          label="First after"
          help="Rounds until the first cast. 0 waits as long as for the rest."
          bind={periodic("first")}
        />
      </FieldGroup>
    </>
  );
}
