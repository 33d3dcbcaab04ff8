import { mkdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { plain } from "../language/markup.ts";
import { type Attachment, type Message, type Outgoing, type Row, wordMessage } from "../language/message.ts";
import type { Span } from "../language/text.ts";
import { spansOf } from "../language/wording.ts";
import { errorCode } from "../runtime/faults.ts";
import { findByName } from "../typed/names.ts";
import { typedNumber } from "../typed/words.ts";

/** A button or a menu's option, under the number that picks it. */
export interface NumberedOption {
  number: number;
  label: string;
  description?: string;
  id: string;
  picked?: string;
  /** Its number is on the map too. */
  onMap: boolean;
  /** It is the obvious next step, as a green button on a row of its own is. */
  isNext: boolean;
}

/** File names come round again after this many, which bounds the folder. */
const KEPT_FILES = 200;

/** Under a map that numbers them, only the best choices are described, so that it all fits one screen. */
const DESCRIBED = 3;
const LINE_WIDTH = 80;
/** A label that starts with its number on the map. */
const NUMBERED = /^(\d+) · /;

/** Posts made here are on no Discord, so a link to one keeps only its words. */
function unlinked(span: Span): readonly Span[] {
  return "link" in span && span.link.startsWith("https://discord.com/channels/") ? span.spans : [span];
}

export function forTerminal(message: Outgoing): Message<string> {
  return wordMessage(message, (text, locale) =>
    plain({ spans: spansOf(text, locale).flatMap(unlinked) }, locale),
  );
}

/** Menus come first, so that a target's number here is its number on the map. */
export function offersOf(rows: readonly Row<string>[]): NumberedOption[] {
  const options = rows.flatMap((row) =>
    Array.isArray(row)
      ? []
      : row.choices.map(({ label, description, value }) => ({
          label,
          description,
          id: row.id,
          picked: value,
        })),
  );
  const first = Number(NUMBERED.exec(options[0]?.label ?? "")?.[1] ?? 1);
  const bare = (label: string): string => label.replace(NUMBERED, "");
  const buttons = rows
    .flatMap((row) => (Array.isArray(row) ? row : []))
    .filter((button) => "id" in button)
    .filter(({ disabled }) => !disabled);
  const next = buttons.find(
    (button) =>
      button.style === "success" &&
      rows.some((row) => Array.isArray(row) && row.length === 1 && row[0] === button),
  );
  const others = buttons.filter(({ label }) => !options.some((option) => bare(option.label) === bare(label)));
  return [...options, ...others].map((offer, index) => ({
    ...offer,
    number: first + index,
    label: bare(offer.label),
    onMap: NUMBERED.test(offer.label),
    isNext: bare(offer.label) === next?.label,
  }));
}

function wrapped(items: readonly string[]): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const last = lines.at(-1);
    if (last === undefined || last.length + item.length + 2 > LINE_WIDTH) lines.push(`  ${item}`);
    else lines[lines.length - 1] = `${last}  ${item}`;
  }
  return lines;
}

export function hasMap({ files = [] }: Message<string>): boolean {
  return files.some((file) => file.asText);
}

/** The offer that was picked: by its number, its label, or the first word of no other's label. */
export function offerFor(offers: readonly NumberedOption[], typed: string): NumberedOption | undefined {
  if (typed.startsWith("/")) return undefined;
  const number = typedNumber(typed);
  if (number !== undefined) return offers.find((offer) => offer.number === number);
  const byWord = findByName(offers, typed, ({ label }) => /\p{L}\S*/u.exec(label)?.[0] ?? []);
  return findByName(offers, typed, ({ label }) => label)[0] ?? (byWord.length === 1 ? byWord[0] : undefined);
}

/** Shows messages as text, and saves their files. */
export class Screen {
  readonly #output: NodeJS.WritableStream;
  readonly #folder: string;
  readonly #color: boolean;
  #saved = 0;

  constructor(output: NodeJS.WritableStream, folder: string, color: boolean) {
    this.#output = output;
    this.#folder = folder;
    this.#color = color;
  }

  print(text: string): void {
    this.#output.write(`${text}\n`);
  }

  /** A reply's words come after its map, beside its choices. A post's come first, as they tell what its map is of. */
  show({ text, files = [], rows = [] }: Message<string>, { map = true, indent = "" } = {}): void {
    const links = rows.flat().flatMap((part) => ("url" in part ? `${part.label}: ${part.url}` : []));
    const words = [...text.split("\n").filter(Boolean), ...links].map((line) => indent + line);
    const saved = files.map((file) => indent + this.#save(file));
    const maps = map ? files.flatMap((file) => file.asText?.(this.#color) ?? []) : [];
    const isPanel = !indent && maps.length > 0 && rows.length > 0;
    this.print((isPanel ? [...saved, ...maps, "", ...words] : [...words, ...saved, ...maps]).join("\n"));
  }

  list(offers: readonly NumberedOption[]): void {
    const text = ({ number, label }: NumberedOption): string => `[${number}] ${label}`;
    const options = offers.filter(({ picked }) => picked !== undefined);
    const described = options[0]?.onMap ? options.slice(0, DESCRIBED) : options;
    const next = offers.find(({ isNext }) => isNext);
    const lines = [
      ...described.map((offer) => `  ${text(offer)}${offer.description ? ` (${offer.description})` : ""}`),
      ...wrapped(options.slice(described.length).map(text)),
      ...wrapped(offers.slice(options.length).map(text)),
      ...(next ? [`Type ${next.number} for: ${next.label}`] : []),
    ];
    if (lines.length > 0) this.print(lines.join("\n"));
  }

  #save({ name, data }: Attachment<string>): string {
    const path = join(this.#folder, `${(this.#saved++ % KEPT_FILES) + 1}-${basename(name)}`);
    try {
      mkdirSync(this.#folder, { recursive: true });
      writeFileSync(path, data);
      return `Saved ${path}`;
    } catch (error) {
      return `Couldn't save ${path} (${errorCode(error)}).`;
    }
  }
}
