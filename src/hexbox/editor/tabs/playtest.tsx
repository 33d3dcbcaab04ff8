import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { capitalize } from "../../../text/format.ts";
import { marksFor } from "../../render/board.ts";
import { activeUnit } from "../../rules/battle.ts";
import type { Tile } from "../../rules/hex.ts";
import { unitCondition } from "../../text/describe.ts";
import { CONFIRM_EFFORT, effects } from "../../text/forecast.ts";
import { RESULT_TEXT } from "../../text/log.ts";
import { pieceAt } from "../../text/names.ts";
import { type Deed, deedsOf } from "../model/deeds.ts";
import { BattleBoard, TurnOrder, tileText } from "../parts/battle-board.tsx";
import { Choices, Swatch } from "../parts/choices.tsx";
import { FindingList } from "../parts/findings.tsx";
import { Token } from "../parts/picture.tsx";
import {
  computerSide,
  lastChoice,
  type Moment,
  moment,
  opponent,
  perform,
  restart,
  takeBack,
} from "../state/playtest.ts";
import { problems } from "../state/session.ts";

export function PlaytestTab(): JSX.Element {
  if (moment.value) return <Playtest now={moment.value} />;
  return (
    <div class="shelves narrow">
      <h2>Not ready to play</h2>
      <p class="intro">Mend these first. Each leads to its tab.</p>
      <FindingList findings={problems.value} />
    </div>
  );
}

function Playtest({ now }: { now: Moment }): JSX.Element {
  const { battle } = now;
  const unit = activeUnit(battle);
  const deeds = unit && !computerSide(now) ? deedsOf(battle, unit) : [];
  const [choice, setChoice] = useState<{ at: Moment; key?: string; tile?: Tile }>();
  const { key, tile: pointed } = choice?.at === now ? choice : {};
  const usable = deeds.filter(({ tiles }) => tiles.length > 0);
  const deed = usable.find((one) => one.key === key) ?? usable[0];
  const action = pointed !== undefined && deed?.tiles.includes(pointed) ? deed.actionAt(pointed) : undefined;

  const point = (tile: Tile | undefined): void => {
    if (tile !== pointed) setChoice({ at: now, key, tile });
  };
  // A finger can't hover, so its first tap foresees and its second acts.
  const pick = (tile: Tile, byTouch: boolean): void =>
    deed && (!byTouch || tile === pointed) ? perform(deed.actionAt(tile)) : point(tile);

  const advice = deed
    ? `${deed.name}: point at an outlined tile to see what happens, and click it to go ahead. By touch, tap it twice.`
    : deeds.length > 0 && "It can only end its turn.";
  const seen =
    pointed !== undefined && (action ? effects(battle, action, CONFIRM_EFFORT) : tileText(battle, pointed));
  const marks =
    action?.type === "cast"
      ? marksFor(battle, action)
      : { ...deed?.marks, ...(action && marksFor(battle, action)) };

  return (
    <div class="workbench playtest">
      <div class="list">
        <div class="row">
          <h2>Round {battle.round}</h2>
          <button type="button" disabled={!lastChoice.value} onClick={takeBack}>
            Take back
          </button>
          <button type="button" disabled={!now.before} onClick={restart}>
            Restart
          </button>
        </div>
        <Choices<typeof opponent.value>
          label="Opponent"
          choices={[
            { value: "computer", content: "Against the computer" },
            { value: "hand", content: "Both sides by hand" },
          ]}
          value={opponent.value}
          onChoose={(next) => {
            opponent.value = next;
          }}
        />
      </div>
      <div class="form">
        <section class="group turn" aria-label="Turn">
          <div class="row" role="status">
            {battle.result && <h3 class={`result ${battle.result}`}>{RESULT_TEXT[battle.result]}</h3>}
            {unit && <Token piece={unit} size={48} />}
            {unit && (
              <div>
                <h3>{pieceAt(battle.level, unit)}</h3>
                <p class="help">{unitCondition(battle, unit)}</p>
              </div>
            )}
          </div>
          <Choices
            label="Action"
            class="stacked"
            choices={deeds.map((one) => ({
              value: one.key,
              content: <DeedLabel deed={one} />,
              disabled: !usable.includes(one),
            }))}
            value={deed?.key ?? ""}
            onChoose={(next) => setChoice({ at: now, key: next })}
          />
          {unit && (
            <button
              type="button"
              class="primary"
              aria-disabled={deeds.length === 0}
              onClick={() => deeds.length > 0 && perform({ type: "end" })}
            >
              {deeds.length > 0 ? "End turn" : "The computer is playing…"}
            </button>
          )}
        </section>
        <Log lines={now.log} />
      </div>
      <div class="stage">
        <p class="prompt forecast" aria-live="polite">
          {seen || advice || (battle.result && RESULT_TEXT[battle.result])}
        </p>
        <BattleBoard battle={battle} marks={marks} home={unit?.at} onPick={pick} onPoint={point} />
        <TurnOrder battle={battle} />
      </div>
    </div>
  );
}

function DeedLabel({ deed }: { deed: Deed }): JSX.Element {
  return (
    <>
      <Swatch color={deed.color ?? "var(--freeze)"} />
      <span>{deed.name}</span>
      <span class="help aside">{capitalize(deed.about)}</span>
    </>
  );
}

function Log({ lines }: { lines: string[] }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void box.current?.scrollTo(0, box.current.scrollHeight), [lines]);
  return (
    <div ref={box} class="group log" role="log" aria-label="Log">
      {lines.length === 0 && <p class="help">Nothing has happened yet. Playing never changes the level.</p>}
      {lines.map((line, index) => (
        <p key={index}>{line}</p>
      ))}
    </div>
  );
}
