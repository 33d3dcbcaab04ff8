import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { basename } from "node:path";
import {
  type Command,
  fullName,
  type Options,
  type OptionValue,
  type Upload,
} from "../commands/plumbing/command.ts";
import type { Handlers } from "../commands/plumbing/dispatch.ts";
import { SETTINGS } from "../game/settings.ts";
import { english } from "../language/markup.ts";
import { megabytes, oneOf, quote } from "../language/text.ts";
import { UserError } from "../language/user-error.ts";
import { errorCode } from "../runtime/faults.ts";
import { readLimited } from "../runtime/read-limited.ts";
import type { Person } from "../season/view.ts";
import type { Named } from "../text/names.ts";
import { withKeywords } from "../text/powerups.ts";
import { playerNamed } from "../typed/names.ts";
import { typedPath } from "../typed/path.ts";
import { typedNumber, typedValue } from "../typed/words.ts";

/** For the terminal's own messages, which are plain English. */
export function quoted(typed: string): string {
  return english(quote(typed));
}

/** The person behind a name: a player who has it, or else a seat of that name. */
export function personNamed(typed: string, looks: Named): Person {
  const id = playerNamed(looks, typed);
  const name = typed.replace(/^@/, "");
  if (id) return { id, name: looks.get(id)?.name ?? name };
  // An id must be safe in a record and short enough for a button; `free` is a word of the record.
  const usable = /^[a-z][\w-]{0,19}$/i.test(name) && name.toLowerCase() !== "free";
  return {
    id: usable ? name.toLowerCase() : `p${createHash("sha256").update(name).digest("hex").slice(0, 10)}`,
    name,
  };
}

/** Splits `/season rule turns 3` into its command and the text of each option. */
export function splitCommand(
  handlers: Handlers,
  line: string,
): { command: Command; texts: Map<string, string> } {
  const typed = line.replace(/^\//, "").replace(/\s+/g, " ");
  const command = handlers.commands.find((each) =>
    `${typed.toLowerCase()} `.startsWith(`${fullName(each)} `),
  );
  if (!command) {
    const [first = ""] = typed.toLowerCase().split(" ");
    const subcommands = handlers.commands
      .filter(({ group }) => group?.name === first)
      .map(({ name }) => name);
    throw new UserError(
      subcommands.length > 0
        ? `After /${first} comes ${english(oneOf(subcommands))}.`
        : `There is no command ${quoted(`/${first}`)}. /help lists them.`,
    );
  }

  const specs = Object.entries(command.options ?? {});
  const rest = typed.slice(fullName(command).length);
  const [loose = "", ...named] =
    specs.length > 0 ? rest.split(new RegExp(` (${specs.map(([name]) => name).join("|")})[:：]`)) : [rest];
  const texts = new Map<string, string>();
  const set = (name: string, text: string): void =>
    void texts.set(name, text.trim().replace(/^"(.*)"$/, "$1"));
  for (let index = 0; index < named.length; index += 2)
    set(named[index] as string, named[index + 1] as string);

  // Words without a name fill the other options in order. Text takes them all, unless more text follows it.
  const words = (command.options?.powerup ? withKeywords(loose) : loose).match(/"[^"]*"|\S+/g) ?? [];
  const open = specs.filter(([name]) => !texts.has(name));
  open.forEach(([name, { type }], index) => {
    const greedy = (type === "string" || type === "attachment") && open[index + 1]?.[1].type !== "string";
    if (words.length > 0) set(name, words.splice(0, greedy ? words.length : 1).join(" "));
  });
  if (words.length > 0)
    throw new UserError(
      `/${fullName(command)} has no place for ${quoted(words.join(" "))}. ${usage(command)}`,
    );
  return { command, texts };
}

function usage(command: Command): string {
  const options = Object.keys(command.options ?? {});
  return options.length > 0
    ? `Its options are ${options.map((name) => `${name}:`).join(" ")}`
    : "It takes no options.";
}

export function optionsFrom(command: Command, texts: ReadonlyMap<string, string>, looks: Named): Options {
  const read = (name: string, text: string): OptionValue => {
    const type = command.options?.[name]?.type;
    if (type === "user") return { ...personNamed(text, looks), bot: false };
    if (type === "attachment") return fileUpload(typedPath(text));
    if (type === "role" || type === "channel") return personNamed(text.replace(/^#/, ""), new Map()).id;
    if (type === "integer") return typedNumber(text) ?? text;
    if (type !== "boolean") return text;
    const value = SETTINGS.expand.read(typedValue(text));
    if (value !== undefined) return value;
    throw new UserError(`${name} takes yes or no, not ${quoted(text)}. ${usage(command)}`);
  };
  return Object.fromEntries(
    [...texts].filter(([, text]) => text !== "").map(([name, text]) => [name, read(name, text)]),
  );
}

function fileUpload(path: string): Upload {
  return {
    name: basename(path),
    async read(maxBytes) {
      const bytes = await readLimited(createReadStream(path), maxBytes).catch((error: unknown) => {
        throw new UserError(`Can't read ${quoted(path)} (${errorCode(error)}). Give the path of a file.`);
      });
      if (bytes.length > maxBytes)
        throw new UserError(`${quoted(path)} is larger than the limit of ${english(megabytes(maxBytes))}.`);
      return bytes;
    },
  };
}
