import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { HEIGHT_COLORS } from "../../render/ground.ts";
import { setUp } from "../../rules/battle.ts";
import { type HexTile, MAX_SIDE } from "../../rules/hex.ts";
import type { Level } from "../../rules/level.ts";
import { BLOCKED, heightAt } from "../../rules/map.ts";
import { type Brush, paintTile, piecesLost, resize } from "../model/board-edits.ts";
import { BattleBoard } from "../parts/battle-board.tsx";
import { Choices, Swatch } from "../parts/choices.tsx";
import { FieldGroup, NumberField, TextField } from "../parts/fields.tsx";
import { binder } from "../state/fields.ts";
import { isReadOnly } from "../state/lock.ts";
import { askInDialog, notify } from "../state/messages.ts";
import { editLevel, level, levelBeforeStep } from "../state/session.ts";

const brush = signal<Brush>("cycle");

const BRUSHES = [
  { value: "cycle" as const, content: "Cycle height" },
  { value: BLOCKED, content: "Block" },
  ...HEIGHT_COLORS.map((color, height) => ({
    value: height,
    label: `Height ${height}`,
    content: (
      <>
        <Swatch color={color} />
        {height}
      </>
    ),
  })),
];

function promptFor(chosen: Brush): string {
  if (chosen === "cycle") return "Click a tile to raise it a level. After 5 comes 0.";
  if (chosen === BLOCKED) return "Click a tile, or drag over several, to block it. Another click opens it.";
  return `Click a tile, or drag over several, to set height ${chosen}.`;
}

/** Names every piece that the whole stroke has cost so far. */
function reshape(change: (copy: Level) => void): string | undefined {
  const before = levelBeforeStep() ?? level.value;
  const refusal = editLevel(change);
  const lost = piecesLost(before, level.value);
  if (lost) notify(`That took ${lost} off the board. Undo reverses it.`);
  return refusal;
}

function SizeField({
  side,
  label,
  help,
}: {
  side: "columns" | "rows";
  label: string;
  help: string;
}): JSX.Element {
  const size = setUp(level.value);
  const fits = (length: number): boolean => Number.isInteger(length) && length >= 1 && length <= MAX_SIDE;
  const resizeTo = (copy: Level, length: number): void =>
    side === "rows" ? resize(copy, size.columns, length) : resize(copy, length, size.rows);
  const set = (length: number): string | undefined =>
    fits(length) ? reshape((copy) => resizeTo(copy, length)) : `must be a whole number from 1 to ${MAX_SIDE}`;
  // Leaving a field confirms nothing, so a typed size that would cost anything asks first.
  const setTyped = (length: number): string | undefined => {
    if (!fits(length)) return set(length);
    const regrown = structuredClone(level.value);
    resizeTo(regrown, length);
    resizeTo(regrown, size[side]);
    if (JSON.stringify(regrown) === JSON.stringify(level.value)) return set(length);
    const lost = piecesLost(level.value, regrown);
    const body = lost ? `That takes ${lost} off the board.` : "That cuts off ground that you have shaped.";
    const title = `Cut the ${side} from ${size[side]} to ${length}?`;
    void askInDialog({ title, body, confirm: "Cut" }).then((yes) => yes && set(length));
    return undefined;
  };
  return (
    <NumberField label={label} help={help} bind={{ value: size[side], set }} setTyped={setTyped} whenDone />
  );
}

export function MapTab(): JSX.Element {
  const battle = setUp(level.value);
  const field = binder([], (copy) => copy);
  const paint = (tiles: HexTile[], used: Brush): void =>
    void reshape((copy) => {
      for (const tile of tiles) paintTile(copy, tile, used);
    });
  const unblocks = (tile: HexTile): boolean => brush.value === BLOCKED && heightAt(battle, tile) === BLOCKED;
  return (
    <div class="workbench">
      <div class="list">
        <h2>Map</h2>
        <p class="intro">
          Shape the ground, make abilities, give them to a unit and an enemy, place both, and playtest.
        </p>
      </div>
      <div class="stage">
        <Choices<Brush>
          label="Brush"
          class="centred"
          choices={BRUSHES}
          value={brush.value}
          onChoose={(chosen) => {
            brush.value = chosen;
          }}
        />
        <p class="prompt">{promptFor(brush.value)}</p>
        <BattleBoard
          battle={battle}
          onPick={(tile) => paint([tile], unblocks(tile) ? 0 : brush.value)}
          onSweep={(tiles) => paint(tiles, brush.value)}
          sweepsByMouseOnly={brush.value === "cycle"}
          repeats={brush.value === "cycle" ? "always" : undefined}
        />
      </div>
      <div class="form" tabIndex={isReadOnly.value ? 0 : undefined}>
        <FieldGroup title="Level">
          <TextField label="Level name" help="The bot lists it under this name." bind={field("name")} />
          <TextField
            label="Description"
            help="Shown as a battle begins: set the scene, or drop a hint."
            bind={field("description")}
            long
          />
        </FieldGroup>
        <FieldGroup title="Size">
          <SizeField side="columns" label="Columns" help={`Up to ${MAX_SIDE}, added at the right.`} />
          <SizeField side="rows" label="Rows" help={`Up to ${MAX_SIDE}, added at the bottom.`} />
        </FieldGroup>
        <FieldGroup title="What height does">
          <ul class="bullets help">
            <li>A step up one level costs a walker 2; any other step costs 1.</li>
            <li>A gap of 2 levels is a cliff. Nobody walks it, and a shove over it deals 2.</li>
            <li>Nobody enters a blocked tile. Settings decides if it is a wall or a pit.</li>
          </ul>
        </FieldGroup>
      </div>
    </div>
  );
}
