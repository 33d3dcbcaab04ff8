import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";

const NOTICE_MS = 6000;
const MS_A_CHARACTER = 60;

interface Question {
  title: string;
  body: ComponentChildren;
  /** The label of the button that goes ahead. Without one, the dialog only informs. */
  confirm?: string;
}

export const editorNotice = signal("");
export const question = signal<(Question & { answer(yes: boolean): void }) | undefined>(undefined);

let timer: ReturnType<typeof setTimeout> | undefined;

/** A passing remark, which needs no answer. */
export function notify(text: string): void {
  editorNotice.value = text;
  clearTimeout(timer);
  timer = setTimeout(
    () => {
      editorNotice.value = "";
    },
    Math.max(NOTICE_MS, text.length * MS_A_CHARACTER),
  );
}

/** Closes any open dialog, as Cancel would. */
export function dismissDialog(): void {
  question.peek()?.answer(false);
  question.value = undefined;
}

export function askInDialog(asked: Question): Promise<boolean> {
  dismissDialog();
  return new Promise((answer) => {
    question.value = { ...asked, answer };
  });
}
