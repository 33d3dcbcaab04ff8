import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { flattenState } from "../game/flat-state.ts";
import type { State } from "../game/state.ts";
import type { Look, PlayerId } from "../game/vocabulary.ts";
import type { Text, Worded } from "../language/text.ts";
import type { Locale } from "../language/wording.ts";
import type { Scene } from "../render/scene.ts";
import { isComputer } from "../season/players.ts";
import { shownName } from "../text/names.ts";
import type { Placing } from "../text/standings.ts";
import { wordForPage } from "./wording.ts";

/**
 * Keys whose text is never a player, though a record may call a player "boom". Under any other key an id is
 * replaced, so that a field added to an event can't leak one.
 */
const WORD_KEYS = new Set(
  "type verb kind powerup direction growth name value timezone boost.day key".split(" "),
);

/** A season's players as the page knows them: by their place in the joining order, which never changes. */
export class Aliases {
  readonly #aliases: ReadonlyMap<PlayerId, PlayerId>;
  readonly #looks: Scene["looks"];

  constructor({ state, looks }: Pick<Scene, "state" | "looks">) {
    this.#aliases = new Map(
      state.players.map(({ id }, place) => [id, isComputer(id) ? id : `p${place + 1}`]),
    );
    this.#looks = looks;
  }

  of(id: PlayerId): PlayerId | undefined {
    return this.#aliases.get(id);
  }

  /** Events or a state. An id is replaced wherever it stands, as a value or as a key. */
  json(value: unknown): string {
    return JSON.stringify(value, (key, each: unknown) => {
      if (typeof each === "string") return WORD_KEYS.has(key) ? each : (this.of(each) ?? each);
      if (typeof each !== "object" || each === null || Array.isArray(each)) return each;
      if (!Object.keys(each).some((name) => this.#isIdKey(name))) return each;
      return Object.fromEntries(
        Object.entries(each).map(([name, inner]) => [this.#isIdKey(name) ? this.of(name) : name, inner]),
      );
    });
  }

  /** A record may call a player "size", and the field of that name must stay. No field starts with a digit. */
  #isIdKey(name: string): boolean {
    return this.#aliases.has(name) && /^\d/.test(name);
  }

  looks(): [PlayerId, Look][] {
    return [...this.#aliases].flatMap(([id, alias]): [PlayerId, Look][] => {
      const look = this.#looks.get(id);
      return look ? [[alias, { ...look, name: shownName(this.#looks, id) }]] : [];
    });
  }

  placings(placings: readonly Placing[]): Placing[] {
    return placings.map((each) => ({ ...each, id: this.of(each.id) as PlayerId }));
  }

  /** A mention of one of the season's players becomes their name. */
  word(text: Text, locale: Locale): Worded {
    return wordForPage(text, locale, (id) => this.of(id) && shownName(this.#looks, id));
  }

  /** A `Part`, gzipped off the main thread. Each entry is as `json` gave it. */
  packPart(start: State, entries: readonly string[]): Promise<Buffer> {
    return promisify(gzip)(`{"start":${this.json(flattenState(start))},"entries":[${entries.join()}]}`);
  }
}
