import type { Event } from "../game/event.ts";
import { say, type Text } from "../language/text.ts";
import type { Names } from "./names.ts";

/** A forfeit or a kick, for someone who looks back. */
export function describeDeparture({ player, kicked }: Event & { type: "left" }, names: Names): Text {
  return say(kicked ? "posts.kicked" : "posts.forfeited", { player: names(player) });
}
