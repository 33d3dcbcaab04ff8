import { type Choice, MAX_CHOICES, type Message, type Outgoing, wordChoice } from "../../language/message.ts";
import { say } from "../../language/text.ts";
import { UserError } from "../../language/user-error.ts";
import { spansOf } from "../../language/wording.ts";
import { isDiskFault } from "../../runtime/faults.ts";
import { type Command, type Context, fullName, type Options } from "./command.ts";
import type { ControlHandler } from "./control.ts";
import { addressedTo, sharedLocale } from "./language.ts";
import { beforeRemark, readOptions, withoutLabels } from "./options.ts";

export interface Handlers {
  commands: readonly Command[];
  controls: readonly ControlHandler[];
}

/** A refusal is shown privately, and leaves the message that was pressed alone. */
export interface Answer {
  message: Outgoing;
  refused: boolean;
}

export function findCommand(handlers: Handlers, name: string): Command | undefined {
  return handlers.commands.find((command) => fullName(command) === name);
}

export function findControl(handlers: Handlers, id: string): ControlHandler | undefined {
  return handlers.controls.find(({ name }) => name === id.split(":")[0]);
}

export function runCommand(asked: Context, command: Command | undefined, options: Options): Promise<Answer> {
  return answer(asked, command?.public === true, (context) => {
    if (!command) throw new UserError(say("plumbing.unknownCommand"));
    command.group?.check?.(context, command.name);
    return command.run(context, readOptions(context, command, options));
  });
}

/** `isPublic` says that the answer takes the place of a message that the whole channel sees. */
export function runControl(
  asked: Context,
  handler: ControlHandler | undefined,
  id: string,
  picked?: string,
  isPublic = false,
): Promise<Answer> {
  return answer(asked, isPublic, (context) => {
    if (!handler) throw new UserError(say("plumbing.unknownControl"));
    return handler.run(context, id.split(":").slice(1), picked);
  });
}

/** Autocomplete has no way to show a refusal, so it offers nothing instead. */
export function suggest(
  asked: Context,
  command: Command | undefined,
  option: string,
  typed: string,
  others: Options,
): Choice<string>[] {
  try {
    const context = addressedTo("private", asked);
    const choices = throttled(context, "suggesting", () => {
      const rest = command && withoutLabels(context, command, { ...others, [option]: undefined });
      return (rest && command.options?.[option]?.suggest?.(context, beforeRemark(typed).trim(), rest)) ?? [];
    });
    return choices.slice(0, MAX_CHOICES).map((choice) => wordChoice(choice, context.request.locale));
  } catch (err) {
    if (!(err instanceof UserError)) asked.app.log.error({ err }, "autocomplete failed");
    return [];
  }
}

function throttled<Result>(
  { app, request }: Context,
  expense: "time" | "suggesting",
  work: () => Result,
): Result {
  return app.throttle ? app.throttle.timed(request.user.id, work, expense) : work();
}

async function answer(
  asked: Context,
  isPublic: boolean,
  handle: (context: Context) => Message | Promise<Message>,
): Promise<Answer> {
  const { app, request } = asked;
  let { locale } = request;
  try {
    const own = addressedTo("private", asked);
    ({ locale } = own.request);
    await app.caughtUp(request.guildId);
    const context = isPublic ? addressedTo("public", asked) : own;
    const reply = await throttled(context, "time", () => handle(context));
    const message = { locale: context.request.locale, ...reply };
    // Worded here, so that a text which can't be is answered as any other bug is.
    const text = { spans: spansOf(message.text, message.locale) };
    const followUp = reply.followUp && { ...reply.followUp, locale: sharedLocale(asked) };
    return { message: { ...message, text, followUp }, refused: false };
  } catch (err) {
    if (err instanceof UserError) return { message: { text: err.text, locale }, refused: true };
    app.log.error({ err, interaction: request.id, guildId: request.guildId }, "a command failed");
    const text = isDiskFault(err) ? say("plumbing.diskFault") : say("plumbing.bug", { id: request.id });
    return { message: { text, locale }, refused: true };
  }
}
