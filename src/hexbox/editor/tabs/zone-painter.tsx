import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { capitalize, count } from "../../../language/english.ts";
import { ZONE_COLORS } from "../../render/marks.ts";
import { signedFigure } from "../../render/pen.ts";
import {
  facingToward,
  HEX_DIRECTIONS,
  type HexDirection,
  type HexTile,
  lengthOf,
  offsetBetween,
} from "../../rules/hex.ts";
import { type Ability, lookUp } from "../../rules/level.ts";
import { MAX_HEIGHT } from "../../rules/map.ts";
import {
  aimToward,
  entryAt,
  isPainted,
  paintZone,
  ZONE_NAMES,
  type ZoneName,
  type ZonePayload,
} from "../model/zone-edits.ts";
import { BoardCanvas } from "../parts/board.tsx";
import { Choices, Swatch } from "../parts/choices.tsx";
import { Thumbnail } from "../parts/picture.tsx";
import { Remarks } from "../parts/remarks.tsx";
import { castScene, MAX_REACH, paintingScene, patchOf, reachFor } from "../parts/zone-scenes.ts";
import { findingsAt } from "../state/navigation.ts";
import { editLevel, level } from "../state/session.ts";

const HELP: Record<ZoneName, string> = {
  cast: "Where it can be aimed, around the caster in the centre. This zone never turns.",
  damage: "Who gets the damage, heal and status, around the aimed tile in the centre.",
  tag: "Where its tag is put, around the aimed tile in the centre.",
  spawn: "Where its summons appear, around the aimed tile. This zone never turns.",
  height: "Where the ground rises or sinks, around the aimed tile in the centre.",
  push: "Who is shoved one tile, around the aimed tile. Shoves go in the order painted.",
};

const COMPASS: Record<HexDirection, string> = {
  e: "East",
  se: "South-east",
  sw: "South-west",
  w: "West",
  nw: "North-west",
  ne: "North-east",
};

const PUSHES = [
  ...HEX_DIRECTIONS.map((value, sixths) => ({
    value,
    label: COMPASS[value],
    content: <span class="arrow" style={{ rotate: `${sixths * 60}deg` }} />,
  })),
  { value: "outward" as const, content: "Outward" },
];

const AMOUNTS = Array.from({ length: 2 * MAX_HEIGHT + 1 }, (_, index) => index - MAX_HEIGHT)
  .filter((value) => value !== 0)
  .map((value) => ({ value, content: signedFigure(value) }));

const LEAST_REACH = 3;

interface Tool {
  zone: ZoneName;
  push: HexDirection | "outward";
  amount: number;
}

const tool = signal<Tool>({ zone: "cast", push: "e", amount: 1 });

function setTool(change: Partial<Tool>): void {
  tool.value = { ...tool.value, ...change };
}

export function ZonePainter({ id }: { id: string }): JSX.Element {
  const ability = lookUp(level.value.abilities, id);
  const { zone, push, amount } = tool.value;
  const [wanted, setWanted] = useState(LEAST_REACH);
  const needed = reachFor(ability, LEAST_REACH, [zone]);
  const reach = Math.max(wanted, needed);
  const patch = patchOf(level.value, reach);
  const beyond = ability.zones[zone].filter((entry) => lengthOf(entry) > reach).length;
  // A stroke does throughout what it did to its first tile.
  const erases = useRef(false);

  const paint = (tiles: HexTile[], isFirst: boolean): void => {
    // Erasing the outermost entry must not shrink the grid under the pointer.
    setWanted(reach);
    editLevel(({ abilities }) => {
      const { zones } = lookUp(abilities, id);
      for (const tile of tiles) {
        const offset = offsetBetween(patch.centre, tile);
        const payload: ZonePayload = {
          amount,
          direction: push === "outward" ? facingToward(patch.centre, tile) : push,
        };
        if (isFirst && tile === tiles[0]) erases.current = isPainted(zones, zone, offset, payload);
        paintZone(zones, zone, offset, erases.current ? undefined : payload);
      }
    });
  };
  const describe = (tile: HexTile): string => {
    const offset = offsetBetween(patch.centre, tile);
    const entry = entryAt(ability.zones, zone, offset);
    return [`[${offset.join(", ")}]`, entry ? "painted" : "empty", entry?.[2]].join(" ").trim();
  };
  const clear = (): void => void editLevel(({ abilities }) => lookUp(abilities, id).zones[zone].splice(0));
  const zones = ZONE_NAMES.map((value) => ({
    value,
    label: `${capitalize(value)} zone`,
    content: (
      <>
        <Swatch color={ZONE_COLORS[value]} />
        {capitalize(value)}
        <span class="tally">{ability.zones[value].length || ""}</span>
      </>
    ),
  }));

  return (
    <>
      <Choices
        label="Zone"
        class="centred"
        choices={zones}
        value={zone}
        onChoose={(next) => setTool({ zone: next })}
      />
      <p class="prompt">{HELP[zone]} Click or drag to paint or erase.</p>
      {zone === "push" && (
        <Choices<Tool["push"]>
          label="Direction"
          class="centred"
          choices={PUSHES}
          value={push}
          onChoose={(next) => setTool({ push: next })}
        />
      )}
      {zone === "height" && (
        <Choices
          label="Amount"
          class="centred"
          choices={AMOUNTS}
          value={amount}
          onChoose={(next) => setTool({ amount: next })}
        />
      )}
      <BoardCanvas
        label="Zone grid"
        scene={paintingScene(patch, ability, zone)}
        tiles={patch.tiles}
        home={patch.centre}
        describe={describe}
        onPick={(tile) => paint([tile], true)}
        onSweep={paint}
      >
        <button
          type="button"
          data-repeats="always"
          disabled={reach <= needed}
          onClick={() => setWanted(reach - 1)}
        >
          Smaller grid
        </button>
        <button
          type="button"
          data-repeats="always"
          disabled={reach >= MAX_REACH}
          onClick={() => setWanted(reach + 1)}
        >
          Larger grid
        </button>
        <button type="button" disabled={ability.zones[zone].length === 0} onClick={clear}>
          Clear zone
        </button>
      </BoardCanvas>
      <div class="stage-remarks" onFocusIn={() => setTool({ zone: "cast" })}>
        <Remarks of={findingsAt(["abilities", id, "zones", "cast"])} />
        {beyond > 0 && <p class="remark hint">This zone also has {count(beyond, "tile")} beyond the grid.</p>}
      </div>
      {ability.rotatable && <Rotations ability={ability} />}
    </>
  );
}

function Rotations({ ability }: { ability: Ability }): JSX.Element {
  return (
    <div class="strip rotations">
      {HEX_DIRECTIONS.map((facing) => {
        const aim = aimToward(ability, facing);
        const label = `Cast ${COMPASS[facing].toLowerCase()}`;
        return (
          <figure key={facing}>
            {aim ? (
              <Thumbnail
                scene={castScene(level.value, ability, aim)}
                width={132}
                height={116}
                label={label}
              />
            ) : (
              <p class="unaimed">Can't be aimed this way</p>
            )}
            <figcaption>
              <span>{COMPASS[facing]}</span>{" "}
              {aim && <span>{lengthOf(aim) > 0 ? `range ${lengthOf(aim)}` : "on the spot"}</span>}
            </figcaption>
          </figure>
        );
      })}
    </div>
  );
}
