import type { App } from "../../app.ts";
import type { Choice, Message } from "../../language/message.ts";
import type { Text } from "../../language/text.ts";
import type { Locale } from "../../language/wording.ts";
import type { Person } from "../../season/view.ts";

export interface Upload {
  name: string;
  /** Throws a `UserError` if the file is larger than `maxBytes` or doesn't arrive in time. */
  read(maxBytes: number): Promise<Buffer>;
}

/** Who asks, and where. */
export interface Request {
  /** The interaction's id: the same when Discord delivers it twice. */
  id: string;
  guildId: string;
  channelId: string;
  user: Person;
  /** The language of their Discord. */
  clientLocale: Locale;
  /** The language of the reply, which the dispatcher settles. */
  locale: Locale;
  managesServer: boolean;
  roleIds: readonly string[];
  /** The largest file, in bytes, that a reply may carry. */
  uploadLimit: number;
}

export interface Context {
  app: App;
  request: Request;
}

interface OptionValues {
  string: string;
  integer: number;
  boolean: boolean;
  user: Person & { bot: boolean };
  role: string;
  channel: string;
  attachment: Upload;
}

export type OptionValue = OptionValues[keyof OptionValues];
export type Options = Readonly<Record<string, OptionValue | undefined>>;

export interface OptionSpec {
  type: keyof OptionValues;
  description: Text;
  required?: true;
  choices?: readonly string[];
  /** What Discord shows for a choice, if that isn't in `choices.json`. */
  choiceName?(value: string): Text;
  /** The range of an integer. */
  min?: number;
  max?: number;
  maxLength?: number;
  /** Autocomplete. The other options may be missing or half typed. */
  suggest?(context: Context, typed: string, others: Options): Choice[];
}

type ValueOf<Spec extends OptionSpec> = Spec extends { choices: readonly (infer Chosen)[] }
  ? Chosen
  : OptionValues[Spec["type"]];

type OptionsOf<Specs extends Record<string, OptionSpec>> = {
  [Name in keyof Specs]: ValueOf<Specs[Name]> | (Specs[Name]["required"] extends true ? never : undefined);
};

/** The parent of subcommands, such as `/season`. */
export interface Group {
  name: string;
  description: Text;
  /** Hidden by default from members without Manage Server. */
  forModerators?: true;
  /** Throws a `UserError` if the subcommand has no meaning where it is asked. */
  check?(context: Context, subcommand: string): void;
}

export interface Command<Specs = Record<string, OptionSpec>, Given = Options> {
  group?: Group;
  name: string;
  description: Text;
  /** Required ones first. */
  options?: Specs;
  /** The whole channel sees the reply. A `UserError` is still shown privately. */
  public?: true;
  run(context: Context, options: Given): Message | Promise<Message>;
}

/** Types a handler's options from their definitions, which the dispatcher checks before it runs. */
export function defineCommand<const Specs extends Record<string, OptionSpec>>(
  command: Command<Specs, OptionsOf<Specs>>,
): Command {
  return command as Command;
}

/** As typed after the slash: `join`, `season start`. */
export function fullName(command: Command): string {
  return command.group ? `${command.group.name} ${command.name}` : command.name;
}
