import type { Settings } from "../game/settings.ts";
import type { Powerup } from "../game/vocabulary.ts";
import { count } from "./format.ts";

/** What a powerup does in this season, in one short line. */
export function powerupEffect(kind: Powerup, settings: Settings): string {
  const reach = settings["bolt.reach"];
  const effects: Record<Powerup, string> = {
    boom: "Hits a 2×2 zone next to your land and erases its powerups.",
    freeze: `Nobody can touch your land for ${count(settings["freeze.remixes"], "remix")}, but you wait too.`,
    drill: "Takes a tile with under 4 defense, or else removes 4.",
    block: "Adds 4 defense to one of your tiles, up to 5.",
    charge: "Hits any four joined tiles next to your land.",
    burst: "Your next two remixes have 4 turns.",
    bolt: `Hits ${reach > 0 ? `up to ${count(reach, "tile")}` : "every tile"} in a straight line from your land.`,
    nuke: "Hits a 3×3 zone next to your land and erases its powerups.",
  };
  return effects[kind];
}
