import type { ComponentChildren, JSX } from "preact";
import { say, type Text } from "../../../language/text.ts";
import { busy, own } from "../state/draft.ts";
import { label, Words } from "../words.tsx";

interface BarProps {
  text: Text;
  bad?: boolean;
  tools?: ComponentChildren;
  children?: ComponentChildren;
}

/** The strip where a person plays: what is asked of them, and their buttons. */
export function Bar({ text, bad, tools, children }: BarProps): JSX.Element {
  return (
    <section class={`play ${own.value ? "steady" : ""}`} aria-label={label(say("page.bar.label"))}>
      <p class={bad ? "bad" : ""} role="status">
        <Words text={text} />
      </p>
      {tools && <div class="row tools">{tools}</div>}
      {children && <div class="row">{children}</div>}
    </section>
  );
}

interface ButtonProps {
  text: Text;
  main?: boolean;
  disabled?: boolean;
  onClick(event: MouseEvent): unknown;
}

export function BarButton({ text, main, disabled, onClick }: ButtonProps): JSX.Element {
  return (
    <button type="button" class={main ? "main grow" : ""} disabled={disabled || busy.value} onClick={onClick}>
      {label(text)}
    </button>
  );
}
