import * as z from "zod";
import type { Message } from "../../language/message.ts";
import { say } from "../../language/text.ts";
import { UserError } from "../../language/user-error.ts";
import type { Context } from "./command.ts";

type Arguments = readonly (string | number)[];

/**
 * A kind of button or menu. Its id carries all that the handler needs, so it works after a restart.
 * It is declared apart from its handler, so that panels can link to each other without importing each other.
 */
export interface Control<Args extends Arguments> {
  name: string;
  schema: z.ZodType<Args>;
  /** Arguments hold no colon, and the whole id fits Discord's 100 characters. */
  id(...args: Args): string;
}

export interface ControlHandler {
  name: string;
  /** The reply is a new private message; otherwise it replaces the message that was pressed. */
  opensPanel: boolean;
  run(context: Context, words: string[], picked: string | undefined): Message | Promise<Message>;
}

/** A whole number in an id. */
export const wholeNumber = z
  .string()
  .regex(/^\d{1,15}$/)
  .transform(Number);

export function defineControl<Args extends Arguments>(name: string, schema: z.ZodType<Args>): Control<Args> {
  return { name, schema, id: (...args) => [name, ...args].join(":") };
}

/** `picked` is the value chosen in a menu. A `UserError` is shown privately and leaves the message alone. */
export function handle<Args extends Arguments>(
  control: Control<Args>,
  run: (context: Context, args: Args, picked: string | undefined) => Message | Promise<Message>,
  { opensPanel = false } = {},
): ControlHandler {
  return {
    name: control.name,
    opensPanel,
    run(context, words, picked) {
      const args = control.schema.safeParse(words);
      if (!args.success) throw new UserError(say("plumbing.unknownControl"));
      return run(context, args.data, picked);
    },
  };
}
