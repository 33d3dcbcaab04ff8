import type { Feature } from "../../game/refusal.ts";
import type { Attachment } from "../../language/message.ts";
import type { Scene } from "../scene.ts";
import { shopContent, unlockContent } from "./powerups.ts";
import { sectionsCard } from "./sections.ts";
import { type RuleTopic, topicContent } from "./topics.ts";

// What the cards say is apart from their drawing, as the web page shows it too.

export function rulesCard(scene: Scene, topic: RuleTopic): Promise<Attachment> {
  return sectionsCard(scene, `rules-${topic}`, topicContent(scene, topic));
}

export function shopCard(scene: Scene): Promise<Attachment> {
  return sectionsCard(scene, "shop", shopContent(scene));
}

export function unlockCard(scene: Scene, features: readonly Feature[]): Promise<Attachment> {
  return sectionsCard(scene, "unlocked", unlockContent(scene, features));
}
