import * as z from "zod";
import type { Message } from "../text/message.ts";
import { defineControl, handle } from "./plumbing/control.ts";

const cancelControl = defineControl("cancel", z.tuple([]));

export const cancelHandler = handle(cancelControl, () => ({ text: "Cancelled. Nothing has changed." }));

/** Shows what is about to happen, and waits for a press. */
export function askToConfirm(text: string, id: string): Message {
  return {
    text,
    rows: [
      [
        { id, label: "Confirm", style: "danger" },
        { id: cancelControl.id(), label: "Cancel" },
      ],
    ],
  };
}
