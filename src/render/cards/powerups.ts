import { POWERUP_RULES, POWERUPS, type Powerup } from "../../game/powerups/index.ts";
import { powerupsIn } from "../../game/quick.ts";
import type { Feature } from "../../game/refusal.ts";
import { HOUR, MAX_DEFENSE } from "../../game/vocabulary.ts";
import { say, sentences, type Text } from "../../language/text.ts";
import { powerupEffect, powerupLabel } from "../../text/powerups.ts";
import { roughSpan } from "../../text/when.ts";
import { ICONS } from "../map/symbols.ts";
import { POWERUP_LOOKS } from "../powerups.ts";
import type { Scene } from "../scene.ts";
import { THEME } from "../theme.ts";
import type { CardTag } from "./card.ts";
import type { Diagram } from "./diagram.ts";
import type { Content, Section } from "./sections.ts";

/** How long until a remix, if it is still to come and the scene knows the pace. */
export function spanUntil({ state, remixGap }: Scene, remix: number): Text | undefined {
  const ahead = remix - state.remix;
  return remixGap && ahead > 0 ? roughSpan(ahead * remixGap) : undefined;
}

/** The section with a lock, unless the next remix may already do what opens at remix `first`. */
function lockedUntil(scene: Scene, first: number, section: Section): Section {
  if (!isLocked(scene, first)) return section;
  const span = spanUntil(scene, first);
  return {
    ...section,
    tags: [...(section.tags ?? []), { text: say("rules.caption.remix", { remix: first }), locked: true }],
    text: sentences(section.text, span && say("rules.unlocksIn", { remix: first, span })),
  };
}

function isLocked({ state }: Scene, first: number): boolean {
  return first > state.remix + 1;
}

function priceTag({ state }: Scene, kind: Powerup): CardTag {
  return { text: say("rules.price", { count: state.settings[`price.${kind}`] }) };
}

/** As if your next remix used a freeze. */
export function frozenDiagram(
  { state, now = state.latest?.at ?? 0 }: Scene,
  rows: readonly string[],
): Diagram {
  const { settings, remix } = state;
  const you =
    settings["freeze.hours"] > 0
      ? { frozenUntil: now + settings["freeze.hours"] * HOUR }
      : { frozenThrough: remix + 1 + settings["freeze.remixes"] };
  return { rows, now, you, settings: { timezone: settings.timezone } };
}

export function powerupSection(scene: Scene, kind: Powerup): Section {
  const { settings } = scene.state;
  const rows = POWERUP_LOOKS[kind].diagram;
  return lockedUntil(scene, settings[`unlock.${kind}`], {
    figure: rows.some((row) => row.includes("~")) ? frozenDiagram(scene, rows) : { rows },
    heading: powerupLabel(kind),
    powerup: kind,
    tags: [priceTag(scene, kind)],
    text: powerupEffect(kind, settings),
  });
}

export function towerSection(scene: Scene): Section {
  return lockedUntil(scene, scene.state.settings["unlock.defense"], {
    figure: { rows: ["y1 y2 y3 y4 y5", "y y y y y"] },
    heading: say("rules.towers.heading"),
    tags: [{ text: say("rules.price", { count: 1 }) }],
    text: say("rules.towers.text", { most: MAX_DEFENSE }),
  });
}

export function shopContent(scene: Scene): Content {
  const { settings } = scene.state;
  const opens = settings["unlock.shop"];
  const sections = powerupsIn(scene.state).map((kind) => {
    const first = Math.max(opens, settings[`unlock.${kind}`]);
    return lockedUntil(scene, first, {
      figure: { icon: ICONS[kind], color: isLocked(scene, first) ? THEME.line : POWERUP_LOOKS[kind].color },
      heading: powerupLabel(kind),
      aside: say("rules.shop.limit", { most: POWERUP_RULES[kind].limit }),
      tags: [priceTag(scene, kind)],
      text: powerupEffect(kind, settings),
    });
  });
  return {
    heading: isLocked(scene, opens) ? say("rules.shop.closed", { remix: opens }) : say("rules.shop.open"),
    sections,
  };
}

export function unlockContent(scene: Scene, features: readonly Feature[]): Content {
  const sections = features.map((feature) => {
    if (feature === "shop") return shopSection();
    return feature === "defense" ? towerSection(scene) : powerupSection(scene, feature);
  });
  return { heading: say("rules.unlocked"), sections };
}

function shopSection(): Section {
  const across = Math.ceil(POWERUPS.length / 2);
  const row = (start: number): string =>
    Array.from({ length: across }, (_, index) => `y:${POWERUPS[start + index] ?? ""}`).join(" ");
  return {
    figure: { rows: [row(0), row(across)] },
    heading: say("rules.shop.heading"),
    text: say("rules.shop.text"),
  };
}
