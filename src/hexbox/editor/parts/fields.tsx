import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { type Binding, dropTyping, typed, typeInto } from "../state/fields.ts";
import { isReadOnly } from "../state/lock.ts";
import { findingsAt } from "../state/navigation.ts";
import { Remarks } from "./remarks.tsx";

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
  wide?: boolean;
  children(control: ControlProps): ComponentChildren;
}

/** A label, a control, a line of help, and whatever is wrong. */
function Frame({ label, help, bind, wide, children }: FrameProps): JSX.Element {
  const id = useId();
  const refusal = typed.value.find(({ field }) => field === id)?.refusal;
  const remarks = refusal ? [{ kind: "problem" as const, path: [], text: refusal }] : findingsAt(bind.path);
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

/** Shows the text as it is typed, in place of the level's value. */
function typing(
  field: string,
  { label, bind, whenDone = false }: TypedProps<string | number>,
  set: (text: string) => string | undefined,
): { value: string; onInput(event: TextEvent): void } {
  const submit = (text: string): string | undefined => {
    // The schema speaks to someone who is writing JSON.
    const refusal = set(text)?.replace(", without quotes", "");
    return refusal && `${label} ${refusal}.`;
  };
  return {
    value: typed.value.find((one) => one.field === field)?.text ?? String(bind.value),
    onInput: ({ currentTarget: { value: text } }) =>
      typeInto({ field, text, submit: () => submit(text) }, whenDone),
  };
}

export function TextField(props: TypedProps<string> & { long?: boolean }): JSX.Element {
  return (
    <Frame {...props} wide={props.long}>
      {(control) => {
        const input = { ...control, ...typing(control.id, props, props.bind.set) };
        return props.long ? (
          <textarea {...input} rows={3} />
        ) : (
          <input {...input} type="text" autocomplete="off" />
        );
      }}
    </Frame>
  );
}

interface NumberProps extends TypedProps<number> {
  /** Takes a typed value, where that needs more care than a press of − or +. */
  setTyped?: Binding<number>["set"];
}

export function NumberField(props: NumberProps): JSX.Element {
  const { label, bind, setTyped = bind.set } = props;
  const set = (text: string): string | undefined => {
    const number = text ? Number(text) : Number.NaN;
    return Math.abs(number) > Number.MAX_SAFE_INTEGER ? "has too many digits" : setTyped(number);
  };
  // For fingers: a keyboard has the arrow keys. A step past a limit stays at the limit.
  const stepper = (field: string, by: number, sign: string, verb: string): JSX.Element => {
    const step = (): void => {
      dropTyping(field);
      bind.set(bind.value + by);
    };
    return (
      <button
        type="button"
        tabIndex={-1}
        title={`${verb} ${label.toLowerCase()}`}
        data-repeats="always"
        onClick={step}
      >
        {sign}
      </button>
    );
  };
  return (
    <Frame {...props}>
      {(control) => (
        <div class="stepper">
          {stepper(control.id, -1, "−", "Lower")}
          <input {...control} {...typing(control.id, props, set)} type="number" />
          {stepper(control.id, 1, "+", "Raise")}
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

export type SelectOption<Value> = readonly [value: Value, label: string];

export function SelectField<Value>(
  props: FieldProps<Value> & { options: SelectOption<Value>[] },
): JSX.Element {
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

export function FieldGroup({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <fieldset class="group" disabled={isReadOnly}>
      <legend>{title}</legend>
      {children}
    </fieldset>
  );
}
