import { english } from "./markup.ts";
import type { Text } from "./text.ts";

/** A problem that the person can fix. Its text is shown to them; any other exception is a bug. */
export class UserError extends Error {
  readonly text: Text;

  constructor(text: Text) {
    super(english(text));
    this.text = text;
  }
}
