import type { State } from "../../game/state.ts";
import type { Powerup } from "../../game/vocabulary.ts";
import type { Attachment } from "../../text/message.ts";
import type { Scene } from "../scene.ts";
import { powerupSection } from "./powerups.ts";
import { towerSection } from "./rules.ts";
import { type Section, sectionsCard } from "./sections.ts";

type Feature = "defense" | "shop" | Powerup;

const SHOP: Section = {
  figure: { rows: ["y:boom y:freeze y:drill y:block", "y:charge y:burst y:bolt y:nuke"] },
  heading: "The shop",
  text: "Spend points on one powerup a remix. You can use it from your next remix.",
};

export function unlockCard(scene: Scene, features: readonly Feature[]): Promise<Attachment> {
  const sections = features.map((feature) => sectionFor(scene.state, feature));
  return sectionsCard(scene, { name: "unlocked", heading: "Now unlocked", sections });
}

function sectionFor(state: State, feature: Feature): Section {
  if (feature === "shop") return SHOP;
  return feature === "defense" ? towerSection(state) : powerupSection(state, feature);
}
