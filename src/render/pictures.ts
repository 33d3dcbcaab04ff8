import type { Attachment } from "../language/message.ts";
import { handOver } from "../runtime/workers.ts";
import { boardPicture } from "./board-picture.ts";
import { leaderboardCard } from "./cards/leaderboard.ts";
import { podiumCard } from "./cards/podium.ts";
import { seasonCard } from "./cards/season-card.ts";
import { rulesCard, shopCard, unlockCard } from "./cards/sections.ts";
import { postPicture } from "./post-picture.ts";
import type { Scene } from "./scene.ts";
import { turnPicture } from "./turn-picture.ts";
import { zoomPicture } from "./zoom-picture.ts";

/** Every picture that the painter's thread draws. Each takes a scene, and then only plain data. */
export const PICTURES = {
  board: boardPicture,
  zoom: zoomPicture,
  post: postPicture,
  turn: turnPicture,
  leaderboard: leaderboardCard,
  podium: podiumCard,
  rules: rulesCard,
  season: seasonCard,
  shop: shopCard,
  unlock: unlockCard,
} satisfies Record<string, (scene: Scene, ...details: never[]) => Promise<Attachment>>;

export type PictureName = keyof typeof PICTURES;

export type Details<Name extends PictureName> =
  Parameters<(typeof PICTURES)[Name]> extends [Scene, ...infer Rest] ? Rest : never;

export interface PictureRequest {
  name: PictureName;
  scene: Scene;
  details: unknown[];
}

export default async function draw({ name, scene, details }: PictureRequest): Promise<Attachment> {
  const picture = PICTURES[name] as (scene: Scene, ...details: unknown[]) => Promise<Attachment>;
  return handOver(await picture(scene, ...details));
}
