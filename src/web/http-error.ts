import type { Text } from "../language/text.ts";
import { UserError } from "../language/user-error.ts";

/** A request that is turned down with a status of its own. Any other `UserError` is sent as 409. */
export class HttpError extends UserError {
  readonly status: number;

  constructor(status: number, text: Text) {
    super(text);
    this.status = status;
  }
}
