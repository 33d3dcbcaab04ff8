import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

interface Choice<Value> {
  value: Value;
  content: ComponentChildren;
  /** For a content that has no words. */
  label?: string;
  disabled?: boolean;
}

interface ChoicesProps<Value> {
  label: string;
  choices: Choice<Value>[];
  value: Value;
  onChoose(value: Value): void;
  class?: string;
}

/** Radio buttons that look like chips. */
export function Choices<Value>(props: ChoicesProps<Value>): JSX.Element {
  const name = useId();
  const group = useRef<HTMLDivElement>(null);
  // A long list scrolls, and a new definition is at its end.
  useLayoutEffect(() => {
    const list = group.current;
    if (list && list.scrollHeight > list.clientHeight + 1)
      list.querySelector(":checked")?.scrollIntoView({ block: "nearest" });
  }, [props.value]);
  return (
    <div ref={group} role="radiogroup" aria-label={props.label} class={`chips ${props.class ?? ""}`}>
      {props.choices.map(({ value, content, label, disabled }) => (
        <label key={value} class="chip" title={label}>
          <input
            type="radio"
            name={name}
            aria-label={label}
            disabled={disabled}
            checked={value === props.value}
            onChange={() => props.onChoose(value)}
          />
          {content}
        </label>
      ))}
    </div>
  );
}

export function Swatch({ color }: { color: string }): JSX.Element {
  return <span class="swatch" style={{ background: color }} />;
}
