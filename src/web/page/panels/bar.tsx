import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { dotted, say, type Text } from "../../../language/text.ts";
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
  /** What it does. With another text it is another button. */
  text: Text;
  /** What may change while it does the same. */
  note?: Text;
  main?: boolean;
  disabled?: boolean;
  /** It answers a question, so it takes the keyboard. */
  focused?: boolean;
  onClick(): unknown;
}

/** News may bring a new button while a finger is on its way to the old one, so it takes no press for this long. */
const SETTLE_MS = 300;

function SettlingButton({ text, note, main, disabled, focused, onClick }: ButtonProps): JSX.Element {
  const [isSettled, setSettled] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (focused) button.current?.focus();
    const timer = setTimeout(setSettled, SETTLE_MS, true);
    return () => clearTimeout(timer);
  }, []);
  return (
    <button
      ref={button}
      type="button"
      class={main ? "main grow" : ""}
      disabled={disabled || busy.value}
      aria-disabled={!isSettled}
      onClick={() => isSettled && onClick()}
    >
      {label(dotted(text, note))}
    </button>
  );
}

export function BarButton(props: ButtonProps): JSX.Element {
  return <SettlingButton key={label(props.text)} {...props} />;
}
