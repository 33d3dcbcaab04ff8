import { type Signal, useSignal } from "@preact/signals";
import { createRef, type JSX } from "preact";
import { COMPUTER_LEVELS } from "../../../computer/levels/index.ts";
import { describeTable, type Setup, TABLES, tableLabel } from "../../../computer/tables.ts";
import { say, sentences, type Text } from "../../../language/text.ts";
import { openSeason } from "../state/address.ts";
import { act, busy, own } from "../state/draft.ts";
import { me } from "../state/season.ts";
import { label } from "../words.tsx";

const dialog = createRef<HTMLDialogElement>();

export function openNewGame(): void {
  dialog.current?.showModal();
}

interface ChoiceProps<Value> {
  legend: Text;
  values: readonly Value[];
  chosen: Signal<Value>;
  labelOf(value: Value): Text;
}

function Choice<Value>({ legend, values, chosen, labelOf }: ChoiceProps<Value>): JSX.Element {
  const choose = (value: Value) => (): void => {
    chosen.value = value;
  };
  return (
    <fieldset>
      <legend class="heading">{label(legend)}</legend>
      {values.map((value) => (
        <label key={value}>
          <input
            type="radio"
            name={label(legend)}
            checked={chosen.value === value}
            onChange={choose(value)}
          />
          {label(labelOf(value))}
        </label>
      ))}
    </fieldset>
  );
}

export function NewGameButton(): JSX.Element | null {
  return me.value?.local ? (
    <button type="button" class="new-game" onClick={openNewGame}>
      {label(say("local.newGame"))}
    </button>
  ) : null;
}

export function NewGameDialog({ last }: { last: Setup }): JSX.Element {
  const table = useSignal(last.table);
  const level = useSignal(last.level);
  const close = (): void => dialog.current?.close();
  const start = async (): Promise<void> => {
    const started = await act({ type: "restart", table: table.value, level: level.value });
    close();
    if (started) openSeason(undefined);
  };
  return (
    <dialog ref={dialog} class="card setup" aria-labelledby="new-game">
      <h2 id="new-game">{label(say("local.newGame"))}</h2>
      <Choice legend={say("local.table")} values={TABLES} chosen={table} labelOf={tableLabel} />
      <Choice
        legend={say("local.level")}
        values={COMPUTER_LEVELS}
        chosen={level}
        labelOf={(each) => say(`local.level.${each}`)}
      />
      <p>{label(sentences(describeTable(table.value), own.value && say("local.ends")))}</p>
      <div class="row">
        <button type="button" onClick={close}>
          {label(say("common.cancel"))}
        </button>
        <button type="button" class="main grow" disabled={busy.value} onClick={start}>
          {label(say("local.start"))}
        </button>
      </div>
    </dialog>
  );
}
