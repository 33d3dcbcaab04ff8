import type { State } from "../game/state.ts";
import type { PlayerId } from "../game/vocabulary.ts";

export interface Look {
  name: string;
  /** `#rrggbb`. */
  color: string;
}

/** Everything a picture is drawn from. */
export interface Scene {
  title: string;
  state: State;
  /** One for every player. */
  looks: ReadonlyMap<PlayerId, Look>;
}
