import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import type { Messages } from "../../src/language/catalog.ts";
import { ENGLISH, type Locale, spellings } from "../../src/language/wording.ts";
import { messageFaults } from "./message-faults.ts";

/** Words that are read in the same place, so that none may mean two things. */
const VOCABULARIES: Record<string, RegExp[]> = {
  words: [/^(move|powerup|direction|filler)/, /^switch/, /^ping/],
  colors: [/./],
};

function areasIn(folder: string): string[] {
  return readdirSync(folder).flatMap((file) => /^(.+)\.json$/.exec(file)?.[1] ?? []);
}

function readArea(folder: string, area: string): Messages {
  return z
    .record(z.string(), z.string())
    .parse(JSON.parse(readFileSync(join(folder, `${area}.json`), "utf8")));
}

function ambiguities(area: string, own: Messages, english: Messages): string[] {
  return (VOCABULARIES[area] ?? []).flatMap((group) => {
    const meanings = new Map<string, string>();
    return [...Object.entries(english), ...Object.entries(own)]
      .filter(([name]) => group.test(name))
      .flatMap(([name, list]) =>
        spellings(list).flatMap((spelling) => {
          const word = spelling.toLowerCase();
          const earlier = meanings.get(word) ?? name;
          meanings.set(word, earlier);
          return earlier === name ? [] : [`${name}: "${word}" already means ${earlier}`];
        }),
      );
  });
}

function areaFaults(root: string, locale: Locale, area: string): string[] {
  const has = (each: Locale): boolean => existsSync(join(root, each, `${area}.json`));
  if (!has(ENGLISH)) return ["English has no such file"];
  if (!has(locale)) return ["the file is missing"];
  const english = readArea(join(root, ENGLISH), area);
  let own: Messages;
  try {
    own = readArea(join(root, locale), area);
  } catch (error) {
    return [`it isn't a JSON object of strings: ${(error as Error).message}`];
  }
  return [
    ...Object.keys({ ...english, ...own }).flatMap((name) => {
      const [message, original] = [own[name], english[name]];
      if (message === undefined) return [`${name}: it is missing`];
      if (original === undefined) return [`${name}: English has no such message`];
      return messageFaults(`${area}.${name}`, message, original, locale).map((fault) => `${name}: ${fault}`);
    }),
    ...ambiguities(area, own, english),
  ];
}

/** What is wrong with a language's folder under `root`, or with some of its files. */
export function catalogFaults(root: string, locale: Locale, only: readonly string[] = []): string[] {
  const isWhole = only.length === 0;
  const areas = isWhole ? new Set([ENGLISH, locale].flatMap((each) => areasIn(join(root, each)))) : only;
  const lacksGlossary = isWhole && !existsSync(join(root, locale, "glossary.md"));
  return [
    ...(lacksGlossary ? [`${locale}/glossary.md: the file is missing`] : []),
    ...[...areas].flatMap((area) =>
      areaFaults(root, locale, area).map((fault) => `${locale}/${area}.json: ${fault}`),
    ),
  ];
}
