import { markdown, plain } from "./markup.ts";
import { isolateRuns, oneLine, shorten } from "./strings.ts";
import type { Text } from "./text.ts";
import type { Locale } from "./wording.ts";

/** What the bot says, as plain data: Discord and the terminal each show it their own way. */
export interface Message<Words = Text> {
  text: Words;
  /** Only if it must differ from the language of the request that it answers. */
  locale?: Locale;
  files?: Attachment<Words>[];
  /** At most five. */
  rows?: Row<Words>[];
  /** The only users whom the message may ping. */
  pings?: string[];
  /** It notifies nobody, whatever their settings for the channel. */
  silent?: boolean;
  /** A public message sent after this reply. A mention in an edit pings nobody; in this it does. */
  followUp?: Message<Words>;
}

/** A message on its way to its readers, whose language is known. */
export interface Outgoing extends Message {
  locale: Locale;
}

export interface Attachment<Words = Text> {
  name: string;
  data: Buffer;
  /** Alt text. */
  description: Words;
  /** The same picture in characters, for a terminal. */
  asText?(color: boolean): string;
}

/** Up to five buttons, or one menu. */
export type Row<Words = Text> = (Button<Words> | LinkButton<Words>)[] | Menu<Words>;

export interface Button<Words = Text> {
  id: string;
  label: Words;
  style?: "primary" | "success" | "danger";
  disabled?: boolean;
}

export interface LinkButton<Words = Text> {
  url: string;
  label: Words;
}

export interface Menu<Words = Text> {
  id: string;
  placeholder: Words;
  /** From 1 to `MAX_CHOICES`. */
  choices: Choice<Words>[];
}

export interface Choice<Words = Text> {
  label: Words;
  value: string;
  description?: Words;
}

export const MAX_TEXT = 2000;
export const MAX_CHOICES = 25;
export const MAX_ALT_TEXT = 1024;

/** Words a message and cuts it to Discord's limits, so that long names never make Discord refuse it. */
export function wordMessage({ locale, ...message }: Outgoing, markup = markdown): Message<string> {
  const label = (text: Text, length: number): string => shorten(plain(text, locale), length);
  const wordRow = (row: Row): Row<string> =>
    Array.isArray(row)
      ? row.map((button) => ({ ...button, label: label(button.label, 80) }))
      : {
          ...row,
          placeholder: label(row.placeholder, 150),
          choices: row.choices.map((choice) => wordChoice(choice, locale)),
        };
  return {
    ...message,
    text: shorten(markup(message.text, locale), MAX_TEXT),
    files: message.files?.map((file) => ({
      ...file,
      description: oneLine(label(file.description, MAX_ALT_TEXT)),
    })),
    rows: message.rows?.filter((row) => (Array.isArray(row) ? row : row.choices).length > 0).map(wordRow),
    followUp: message.followUp && wordMessage({ locale, ...message.followUp }, markup),
  };
}

export function wordChoice({ label, value, description }: Choice, locale: Locale): Choice<string> {
  const line = (text: Text): string => shorten(isolateRuns(oneLine(plain(text, locale))), 100);
  return { label: line(label), value, description: description && line(description) };
}
