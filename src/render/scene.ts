import type { State } from "../game/state.ts";
import type { Look, PlayerId } from "../game/vocabulary.ts";
import type { Locale } from "../language/wording.ts";

/** Everything a picture is drawn from. */
export interface Scene {
  /** The language of whoever will see the picture. */
  locale: Locale;
  title: string;
  state: State;
  /** One for every player. */
  looks: ReadonlyMap<PlayerId, Look>;
  /** Sealed blocks that are kept for someone, by number. */
  dealt?: readonly { block: number; name: string }[];
  /** The moment shown, which decides whether a timed freeze still holds. Without it, the latest remix's. */
  now?: number;
  /** Milliseconds between remixes lately, from which a later remix's time is guessed. */
  remixGap?: number;
  /** Who is looking, if the picture is for one player: their land and their row are marked. */
  viewer?: PlayerId;
}
