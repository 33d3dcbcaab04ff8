import type { JSX } from "preact";
import { english } from "../../../language/markup.ts";
import { setUp } from "../../rules/battle.ts";
import { rulesSummary } from "../../text/describe.ts";
import { battleScene } from "../parts/battle-board.tsx";
import { CheckField, FieldGroup, NumberField } from "../parts/fields.tsx";
import { Thumbnail } from "../parts/picture.tsx";
import { binder } from "../state/fields.ts";
import { level } from "../state/session.ts";

export function SettingsTab(): JSX.Element {
  const field = binder(["rules"], ({ rules }) => rules);
  return (
    <div class="workbench">
      <div class="list">
        <h2>Settings</h2>
        <p class="intro">These rules are part of the level's file, so they hold wherever it is played.</p>
      </div>
      <div class="form">
        <FieldGroup title="Edges and blocked tiles">
          <CheckField
            label="Pits"
            help="On, whatever is shoved in is gone at once, and a barrel doesn't burst. Off, they are walls, and the crash deals 2."
            bind={field("pits")}
          />
        </FieldGroup>
        <FieldGroup title="Slows">
          <NumberField
            label="Minimum speed"
            help="No slow takes a unit below this. At 2 it can still climb; at 0 it can be pinned."
            bind={field("minSpeed")}
          />
        </FieldGroup>
        <FieldGroup title="Casting across a cliff">
          <NumberField
            label="High ground"
            help="Extra damage from 2 or more levels above the target."
            bind={field("highGround")}
          />
          <NumberField
            label="Low ground"
            help="Damage lost from 2 or more levels below it."
            bind={field("lowGround")}
          />
        </FieldGroup>
      </div>
      <div class="stage">
        <p class="prompt">{english(rulesSummary(level.value))}</p>
        <div class="board-room still">
          <Thumbnail scene={battleScene(setUp(level.value))} width={720} height={600} label="The board" />
        </div>
      </div>
    </div>
  );
}
