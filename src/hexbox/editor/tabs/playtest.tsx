import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { capitalize } from "../../../language/english.ts";
import { english } from "../../../language/markup.ts";
import { say } from "../../../language/text.ts";
import { marksFor } from "../../render/board.ts";
import { activeUnit } from "../../rules/battle.ts";
import type { HexTile } from "../../rules/hex.ts";
import { unitCondition } from "../../text/describe.ts";
import { forecastText, foreseenEvents } from "../../text/log.ts";
import { pieceAt } from "../../text/names.ts";
import { optionsOf, type TurnOption } from "../model/turn-options.ts";
import { BattleBoard, TurnOrder, tileText } from "../parts/battle-board.tsx";
import { Choices, Swatch } from "../parts/choices.tsx";
import { PieceToken } from "../parts/picture.tsx";
import { FindingList } from "../parts/remarks.tsx";
import { problems } from "../state/navigation.ts";
import {
  computerSide,
  lastChoice,
  opponent,
  type PlaytestMoment,
  playInTest,
  playtestMoment,
  restart,
  takeBackInTest,
} from "../state/playtest.ts";

const HOW_TO_ACT = matchMedia("(pointer: coarse)").matches
  ? "tap an outlined tile to see what happens, and again to go ahead."
  : "point at an outlined tile to see what happens, and click it to go ahead.";

export function PlaytestTab(): JSX.Element {
  if (playtestMoment.value) return <Playtest now={playtestMoment.value} />;
  return (
    <div class="page narrow">
      <h2>Not ready to play</h2>
      <p class="intro">Mend these first. Each leads to its field.</p>
      <FindingList findings={problems.value} />
    </div>
  );
}

function Playtest({ now }: { now: PlaytestMoment }): JSX.Element {
  const { battle } = now;
  const unit = activeUnit(battle);
  const options = unit && !computerSide(now) ? optionsOf(battle, unit) : [];
  const [choice, setChoice] = useState<{ at: PlaytestMoment; key?: string; tile?: HexTile }>();
  const { key, tile: pointed } = choice?.at === now ? choice : {};
  const usable = options.filter(({ tiles }) => tiles.length > 0);
  const option = usable.find((one) => one.key === key) ?? usable[0];
  const action =
    pointed !== undefined && option?.tiles.includes(pointed) ? option.actionAt(pointed) : undefined;

  const point = (tile: HexTile | undefined): void => {
    if (tile !== pointed) setChoice({ at: now, key, tile });
  };
  // A finger can't hover, so its first tap foresees and its second acts.
  const pick = (tile: HexTile, byTouch: boolean): void =>
    option && (!byTouch || tile === pointed) ? playInTest(option.actionAt(tile)) : point(tile);

  const advice = option ? `${option.name}: ${HOW_TO_ACT}` : options.length > 0 && "It can only end its turn.";
  const seen =
    pointed !== undefined &&
    (action
      ? english(forecastText(battle.level, foreseenEvents(battle, action)))
      : tileText(battle, pointed));
  const marks =
    action?.type === "cast"
      ? marksFor(battle, action)
      : { ...option?.marks, ...(action && marksFor(battle, action)) };

  return (
    <div class="workbench playtest">
      <div class="list">
        <div class="row">
          <h2>Round {battle.round}</h2>
          <button type="button" data-repeats="always" disabled={!lastChoice.value} onClick={takeBackInTest}>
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
          <div class="row">
            <div class="row" role="status">
              {battle.result && (
                <h3 class={`result ${battle.result}`}>
                  {english(say(`hexbox-log.result.${battle.result}`))}
                </h3>
              )}
              {unit && <PieceToken piece={unit} size={48} />}
              {unit && (
                <div>
                  <h3>{english(pieceAt(battle.level, unit))}</h3>
                  <p class="help">{english(unitCondition(battle, unit))}</p>
                </div>
              )}
            </div>
            {unit && (
              <button
                type="button"
                class="primary"
                aria-disabled={options.length === 0}
                onClick={() => options.length > 0 && playInTest({ type: "end" })}
              >
                {options.length > 0 ? "End turn" : "Playing…"}
              </button>
            )}
          </div>
          <Choices
            label="Action"
            class="stacked"
            choices={options.map((one) => ({
              value: one.key,
              content: <OptionLabel option={one} />,
              disabled: !usable.includes(one),
            }))}
            value={option?.key ?? ""}
            onChoose={(next) => setChoice({ at: now, key: next })}
          />
        </section>
        <Log lines={now.log} />
      </div>
      <div class="stage">
        <BattleBoard
          battle={battle}
          marks={marks}
          home={unit?.at}
          repeats="touch"
          onPick={pick}
          onPoint={point}
        />
        <p class="prompt forecast" aria-live="polite">
          {seen || advice || now.log.at(-1)}
        </p>
      </div>
      <TurnOrder battle={battle} />
    </div>
  );
}

function OptionLabel({ option }: { option: TurnOption }): JSX.Element {
  return (
    <>
      <Swatch color={option.color ?? "var(--freeze)"} />
      <span>{option.name}</span>
      <span class="help aside">{capitalize(option.about)}</span>
    </>
  );
}

function Log({ lines }: { lines: string[] }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void box.current?.scrollTo(0, box.current.scrollHeight), [lines]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the keyboard must reach it for that.
    <div ref={box} class="group log" role="log" aria-label="Log" tabIndex={0}>
      {lines.length === 0 && <p class="help">Nothing has happened yet. Playing never changes the level.</p>}
      {lines.map((line, index) => (
        <p key={index}>{line}</p>
      ))}
    </div>
  );
}
