import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { question } from "../state/messages.ts";

export function Dialog(): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const asked = question.value;
  useLayoutEffect(() => {
    if (asked) dialog.current?.showModal();
    else dialog.current?.close();
  }, [asked]);
  const answer = (yes: boolean): void => {
    dialog.current?.close();
    question.value = undefined;
    asked?.answer(yes);
  };
  return (
    <dialog ref={dialog} aria-labelledby="dialog-title" onCancel={() => answer(false)}>
      <h2 id="dialog-title">{asked?.title}</h2>
      <div class="dialog-body">{asked?.body}</div>
      <div class="row answers">
        <button type="button" onClick={() => answer(false)}>
          {asked?.confirm ? "Cancel" : "Close"}
        </button>
        {asked?.confirm && (
          <button type="button" class="danger" onClick={() => answer(true)}>
            {asked.confirm}
          </button>
        )}
      </div>
    </dialog>
  );
}
