import * as z from "zod";
import type { Message } from "../language/message.ts";
import { say, type Text } from "../language/text.ts";
import { defineControl, handle } from "./plumbing/control.ts";

const cancelControl = defineControl("cancel", z.tuple([]));

export const cancelHandler = handle(cancelControl, () => ({ text: say("plumbing.cancelled") }));

/** Shows what is about to happen, and waits for a press. */
export function askToConfirm(text: Text, id: string): Message {
  return {
    text,
    rows: [
      [
        { id, label: say("common.confirm"), style: "danger" },
        { id: cancelControl.id(), label: say("common.cancel") },
      ],
    ],
  };
}
