import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { Binding } from "../state/bindings.ts";
import { refills } from "../state/session.ts";
import { findingsAt, Remarks } from "./findings.tsx";

interface FieldProps<Value> {
  label: string;
  help: string;
  bind: Binding<Value>;
}

interface TypedProps<Value> extends FieldProps<Value> {
  /** Waits for Enter or for the focus to leave, where a half-typed value would do harm. */
  whenDone?: boolean;
}

interface ControlProps {
  id: string;
  "aria-describedby": string;
  "aria-invalid": boolean;
}

interface FrameProps extends FieldProps<unknown> {
  refusal?: string;
  wide?: boolean;
  children(control: ControlProps): ComponentChildren;
}

/** A label, a control, a line of help, and whatever is wrong. */
function Frame({ label, help, bind, refusal, wide, children }: FrameProps): JSX.Element {
  const id = useId();
  // The schema speaks to someone who is writing JSON.
  const refused = refusal && `${label} ${refusal.replace(", without quotes", "")}.`;
  const remarks = refused ? [{ kind: "problem", text: refused } as const] : findingsAt(bind.path);
  return (
    <div class={wide ? "field wide" : "field"}>
      <label for={id}>{label}</label>
      {children({ id, "aria-describedby": `${id}-help`, "aria-invalid": !!refusal })}
      <div id={`${id}-help`} class="about">
        <p class="help">{help}</p>
        <Remarks of={remarks} />
      </div>
    </div>
  );
}

type TextEvent = { currentTarget: { value: string } };

interface Typing {
  refusal: string | undefined;
  commit(text: string): void;
  input: { value: string; onInput(event: TextEvent): void; onChange(event: TextEvent): void; onBlur(): void };
}

/** Shows the text as typed, while the level keeps the last value that it could take. */
function useTyping(shown: string, set: (text: string) => string | undefined, whenDone = false): Typing {
  const [draft, setDraft] = useState<{ text: string; refusal?: string; refill: number }>();
  const refill = refills.value;
  const typed = draft?.refill === refill ? draft : undefined;
  const commit = (text: string): void => {
    const refusal = set(text);
    setDraft(refusal ? { text, refusal, refill } : undefined);
  };
  return {
    refusal: typed?.refusal,
    commit,
    input: {
      value: typed?.text ?? shown,
      onInput: ({ currentTarget: { value } }) =>
        setDraft({ text: value, refusal: whenDone ? undefined : set(value), refill }),
      onChange: ({ currentTarget }) => whenDone && commit(currentTarget.value),
      onBlur: () => setDraft((last) => (last?.refusal ? last : undefined)),
    },
  };
}

export function TextField(props: TypedProps<string> & { long?: boolean }): JSX.Element {
  const { refusal, input } = useTyping(props.bind.value, props.bind.set, props.whenDone);
  return (
    <Frame {...props} refusal={refusal} wide={props.long}>
      {(control) =>
        props.long ? (
          <textarea {...control} {...input} rows={3} />
        ) : (
          <input {...control} {...input} type="text" autocomplete="off" />
        )
      }
    </Frame>
  );
}

export function NumberField(props: TypedProps<number>): JSX.Element {
  const { label, bind } = props;
  const set = (text: string): string | undefined => {
    const number = text ? Number(text) : Number.NaN;
    return Math.abs(number) > Number.MAX_SAFE_INTEGER ? "has too many digits" : bind.set(number);
  };
  const { refusal, commit, input } = useTyping(String(bind.value), set, props.whenDone);
  // For fingers: a keyboard has the arrow keys. A step past a limit stays at the limit.
  const stepper = (by: number, sign: string, verb: string): JSX.Element => {
    const step = (): void => commit(String(bind.set(bind.value + by) ? bind.value : bind.value + by));
    return (
      <button type="button" tabIndex={-1} title={`${verb} ${label.toLowerCase()}`} onClick={step}>
        {sign}
      </button>
    );
  };
  return (
    <Frame {...props} refusal={refusal}>
      {(control) => (
        <div class="stepper">
          {stepper(-1, "−", "Lower")}
          <input {...control} {...input} type="number" />
          {stepper(1, "+", "Raise")}
        </div>
      )}
    </Frame>
  );
}

export function CheckField(props: FieldProps<boolean>): JSX.Element {
  const { value, set } = props.bind;
  return (
    <Frame {...props}>
      {(control) => (
        <input
          {...control}
          type="checkbox"
          class="switch"
          checked={value}
          onChange={({ currentTarget }) => set(currentTarget.checked)}
        />
      )}
    </Frame>
  );
}

export function ColorField(props: FieldProps<string>): JSX.Element {
  const { value, set } = props.bind;
  const sixDigits = value.length === 4 ? value.replace(/\w/g, "$&$&") : value;
  return (
    <Frame {...props}>
      {(control) => (
        <input
          {...control}
          type="color"
          value={sixDigits}
          onInput={(event) => set(event.currentTarget.value)}
        />
      )}
    </Frame>
  );
}

export type Option<Value> = readonly [value: Value, label: string];

export function SelectField<Value>(props: FieldProps<Value> & { options: Option<Value>[] }): JSX.Element {
  const { options, bind } = props;
  const choose = ({ currentTarget }: TextEvent): void => {
    const option = options.find(([value]) => JSON.stringify(value) === currentTarget.value);
    if (option) bind.set(option[0]);
  };
  return (
    <Frame {...props}>
      {(control) => (
        <select {...control} value={JSON.stringify(bind.value)} onChange={choose}>
          {options.map(([value, label]) => (
            <option key={JSON.stringify(value)} value={JSON.stringify(value)}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Frame>
  );
}

export function Group({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <fieldset class="group">
      <legend>{title}</legend>
      {children}
    </fieldset>
  );
}
