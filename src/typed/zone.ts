import { findSetting, SETTINGS } from "../game/settings.ts";
import { readTimeZone } from "../game/time-zone.ts";
import { type Choice, MAX_CHOICES } from "../language/message.ts";
import { code, dotted, quote, say } from "../language/text.ts";
import { UserError } from "../language/user-error.ts";
import { foldTyped } from "../text/fold.ts";
import { countriesStarting, REGION_CODES } from "./countries.ts";
import { onlyMatch, searchKey } from "./names.ts";
import { PLACES } from "./places.ts";
import { DAY_WORDS, type Locales, SWITCH_WORDS, valueInEnglish } from "./vocabulary.ts";
import { typedValue } from "./words.ts";

interface Zone {
  name: string;
  /** Its city first. A country's name counts only where no zone has it as a place. */
  places: { text: string; key: string; isCountry: boolean }[];
}

let known: Zone[] | undefined;

function cityOf(zone: string): string {
  return zone.replace(/.*\//, "").replaceAll("_", " ");
}

/** By Intl's own name for each zone. */
function countriesByZone(): Map<string, string> {
  const english = new Intl.DisplayNames("en", { type: "region" });
  return new Map(
    REGION_CODES.flatMap((code) => {
      // A getter until Node 22, and a method after.
      const locale: { region?: string; timeZones?: string[]; getTimeZones?(): string[] | undefined } =
        new Intl.Locale(`und-${code}`);
      return (locale.getTimeZones?.() ?? locale.timeZones ?? []).map(
        (zone) => [zone, english.of(code) ?? code] as const,
      );
    }),
  );
}

/** The common ones first. Intl lists some under an old name, such as Europe/Kiev, which `PLACES` replaces. */
function zones(): Zone[] {
  if (known) return known;
  const countries = countriesByZone();
  const place = (text: string, isCountry = false): Zone["places"][number] => ({
    text,
    key: searchKey(text),
    isCountry,
  });
  const listed = Object.keys(PLACES).map(
    (name) => [new Intl.DateTimeFormat("en", { timeZone: name }).resolvedOptions().timeZone, name] as const,
  );
  const names = new Map([
    ...listed,
    ...Intl.supportedValuesOf("timeZone").map((name) => [name, name] as const),
    ...listed,
  ]);
  known = [...names].map(([intlName, name]) => ({
    name,
    places: [
      ...[cityOf(name), ...(PLACES[name]?.split(", ") ?? [])].map((text) => place(text)),
      ...(countries.has(intlName) ? [place(countries.get(intlName) as string, true)] : []),
    ],
  }));
  return known;
}

/** A full name such as `Europe/Berlin`. Intl also takes bare abbreviations, but reads BST as Dhaka and EST as Panama. */
function fullName(typed: string): string | undefined {
  const value = typedValue(typed).replace(/_?[/\\]_?/g, "/");
  return /\/|^UTC$|^[ECMP]ST\d[ECMP]DT$/i.test(value) ? readTimeZone(value) : undefined;
}

function zonesAt(typed: string): string[] {
  const text = foldTyped(typed).replace(
    /( (standard|daylight|summer))? time$|(?<=^(utc|gmt)) ?[+-]?0+(:00)?$/i,
    "",
  );
  // A sign must not be lost with the punctuation: UTC+2 isn't UTC.
  if (/\d/.test(text)) return [];
  const [, continent = "", city = text] = /^(.*\/)(.+)$/.exec(text) ?? [];
  const [name = "", country] = city.split(",");
  const having = (text: string, asCountry: boolean): Zone[] => {
    const wanted = searchKey(text);
    return zones().filter(({ places }) =>
      places.some(({ key, isCountry }) => key === wanted && isCountry === asCountry),
    );
  };
  const cities = having(name, false);
  const inCountry = (zone: Zone): boolean =>
    country === undefined || [...having(country, true), ...having(country, false)].includes(zone);
  return (cities.length > 0 ? cities : having(name, true))
    .filter((zone) => inCountry(zone) && searchKey(zone.name).startsWith(searchKey(continent)))
    .map((zone) => zone.name);
}

/** Also by a country's name in another language. */
function zonesIn(typed: string, locales: Locales): string[] {
  const found = zonesAt(typed);
  const [country] = found.length > 0 ? [] : countriesStarting(typed, locales);
  return country?.key === searchKey(typed) ? zonesAt(country.english) : found;
}

/** The zone that someone means by its name, a city, a country or an abbreviation. The reply should name it. */
export function typedTimeZone(typed: string, locales: Locales = []): string {
  const zone = fullName(typed) ?? onlyMatch(zonesIn(typed, locales), typed, code);
  if (zone) return zone;
  const isOffset = /[+-] ?\d/.test(foldTyped(typed));
  throw new UserError(say(isOffset ? "typed.zone.offset" : "typed.zone.unknown", { typed: quote(typed) }));
}

export function suggestTimeZones(typed: string, locales: Locales = []): Choice[] {
  const wanted = searchKey(typed);
  const exact = [fullName(typed) ?? [], zonesAt(typed)].flat();
  const near = zones().flatMap(({ name, places }): Choice[] => {
    if (searchKey(name).includes(wanted)) return [{ label: name, value: name }];
    const place = places.find(({ key }) => key.startsWith(wanted));
    return place ? [{ label: dotted(name, place.text), value: name }] : [];
  });
  for (const { text, english } of countriesStarting(typed, locales))
    near.push(...zonesAt(english).map((name) => ({ label: dotted(name, text), value: name })));
  const order = new Set([...exact, ...near.map(({ value }) => value)]);
  return [...order]
    .slice(0, MAX_CHOICES)
    .map((zone) => near.find(({ value }) => value === zone) ?? { label: zone, value: zone });
}

/** A setting's value as typed into a command, as the record would spell it. */
export function typedSettingValue(name: string, value: string, locales: Locales = []): string {
  const setting = findSetting(typedValue(name));
  const range = setting && SETTINGS[setting].range;
  if (range === "zone") return typedTimeZone(value, locales);
  const words = range === "switch" ? SWITCH_WORDS : range === "weekday" ? DAY_WORDS : undefined;
  return typedValue(words ? valueInEnglish(value, words, locales) : value);
}
