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
export interface Offer {
  number: number;
  label: string;
  description?: string;
  id: string;
  picked?: string;
}

/** File names come round again after this many, which bounds the folder. */
const KEPT_FILES = 200;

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
export function offersOf(rows: readonly Row<string>[]): Offer[] {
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
  const buttons = rows
    .flatMap((row) => (Array.isArray(row) ? row : []))
    .filter((button) => "id" in button)
    .filter(({ label, disabled }) => !disabled && !options.some((option) => option.label === label));
  const first = Number(/^(\d+) · /.exec(options[0]?.label ?? "")?.[1] ?? 1);
  return [...options, ...buttons].map((offer, index) => ({
    ...offer,
    number: first + index,
    label: offer.label.replace(new RegExp(`^${first + index} · `), ""),
  }));
}

/** The offer that was picked: by its number, its label, or the first word of no other's label. */
export function offerFor(offers: readonly Offer[], typed: string): Offer | undefined {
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

  show({ text, files = [], rows = [] }: Message<string>, { map = true, indent = "" } = {}): void {
    const links = rows.flat().flatMap((part) => ("url" in part ? `${part.label}: ${part.url}` : []));
    const lines = [...text.split("\n").filter(Boolean), ...links, ...files.map((file) => this.#save(file))];
    this.print(lines.map((line) => indent + line).join("\n"));
    for (const file of map ? files : []) if (file.asText) this.print(file.asText(this.#color));
  }

  list(offers: readonly Offer[]): void {
    const text = ({ number, label }: Offer): string => `[${number}] ${label}`;
    for (const offer of offers)
      if (offer.picked !== undefined)
        this.print(`  ${text(offer)}${offer.description ? ` (${offer.description})` : ""}`);
    const buttons = offers.filter(({ picked }) => picked === undefined);
    if (buttons.length > 0) this.print(`  ${buttons.map(text).join("  ")}`);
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
