import { LIMITS, POWERUPS, type Powerup } from "../../game/vocabulary.ts";
import { capitalize } from "../../text/format.ts";
import type { Attachment } from "../../text/message.ts";
import { powerupEffect } from "../../text/powerups.ts";
import { ICONS } from "../map/symbols.ts";
import type { Scene } from "../scene.ts";
import { THEME } from "../theme.ts";
import { lockUntil, priceTag } from "./powerups.ts";
import { type Section, sectionsCard } from "./sections.ts";

const SHELF_COLORS: Record<Powerup, string> = {
  boom: "#ff8e00",
  freeze: THEME.freeze,
  drill: "#afacff",
  block: "#57bf67",
  charge: "#fc96cc",
  burst: "#b9fc85",
  bolt: "#fdd917",
  nuke: THEME.bad,
};

export function shopCard(scene: Scene): Promise<Attachment> {
  const { state } = scene;
  const { settings } = state;
  const sections = POWERUPS.map((kind): Section => {
    const lock = lockUntil(state, Math.max(settings["unlock.shop"], settings[`unlock.${kind}`]));
    return {
      figure: { icon: ICONS[kind], color: lock.length > 0 ? THEME.line : SHELF_COLORS[kind] },
      heading: capitalize(kind),
      aside: `max ${LIMITS[kind]}`,
      tags: [priceTag(state, kind), ...lock],
      text: powerupEffect(kind, settings),
    };
  });
  const closed = lockUntil(state, settings["unlock.shop"]).length > 0;
  const heading = closed ? `The shop opens at remix #${settings["unlock.shop"]}` : "Shop";
  return sectionsCard(scene, { name: "shop", heading, sections });
}
