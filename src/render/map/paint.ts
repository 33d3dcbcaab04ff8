import { LRUCache } from "lru-cache";
import type { Look, PlayerId } from "../../game/vocabulary.ts";
import { shownName } from "../../text/names.ts";
import { FREE_LAND, inkOn, mix } from "../colors.ts";
import type { Scene } from "../scene.ts";
import { THEME } from "../theme.ts";
import { shownPartner, showsFrozen, showsSpared } from "./protection.ts";

/** What a land's tiles show besides whose they are. */
interface Condition {
  frozen?: boolean;
  /** Too small for larger players to hit. */
  spared?: boolean;
  /** The viewer's. */
  own?: boolean;
  /** The other player of a truce. */
  partner?: PlayerId;
}

/** How one kind of land is coloured. */
export interface Paint extends Condition {
  /** Never shared by two paints, so it can stand for all the rest in a cache key. */
  id: number;
  face: string;
  /** The lines between tiles. */
  seam: string;
  /** The outline of the land; free land has none. */
  border?: string;
  /** Icons, towers and names. */
  ink: string;
  mark?: { index: number; color: string };
}

export const FREE_PAINT: Paint = { id: 0, face: FREE_LAND, seam: "#202537", ink: "#ffffff" };
export const SEALED_PAINT: Paint = {
  id: 1,
  face: "#0d0f16",
  seam: "#161924",
  border: "#454d69",
  ink: "#69728f",
};

/** Deeper than `THEME.freeze`, so that it still reads as cyan over red. */
const COVER = { color: "#38e0ff", opacity: 0.72 };

const FADING = 0.52;

const paints = new LRUCache<string, Paint>({ max: 5000 });
let lastId = SEALED_PAINT.id;

/** `place` is the player's index in the joining order. */
export function landPaint(color: string, place: number, condition: Condition = {}): Paint {
  const { frozen = false, spared = false, own = false, partner } = condition;
  const key = `${color} ${place} ${frozen} ${spared} ${own} ${partner}`;
  const known = paints.get(key);
  if (known) return known;
  const face = frozen ? mix(color, COVER.color, COVER.opacity) : color;
  const ink = inkOn(face);
  const paint = {
    id: ++lastId,
    face,
    seam: mix(face, "#000000", 0.14),
    border: own ? "#ffffff" : mix(frozen ? THEME.freeze : face, "#ffffff", 0.5),
    ink,
    mark: { index: place, color: mix(color, ink, ink === "#ffffff" ? 0.3 : 0.22) },
    frozen,
    spared,
    own,
    partner,
  };
  paints.set(key, paint);
  return paint;
}

const faded = new WeakMap<Paint, Paint>();

/** The same land, darker and without its mark, behind tiles that should stand out. */
export function fadedPaint(paint: Paint): Paint {
  const known = paint.mark ? faded.get(paint) : paint;
  if (known) return known;
  const face = mix(paint.face, THEME.background, FADING);
  const dim = {
    id: ++lastId,
    face,
    seam: mix(face, "#000000", 0.14),
    border: mix(paint.face, THEME.background, FADING / 3),
    ink: mix(face, "#000000", 0.55),
    partner: paint.partner,
  };
  faded.set(paint, dim);
  return dim;
}

export function lookOf({ looks }: Scene, id: PlayerId): Look {
  return { name: shownName(looks, id), color: looks.get(id)?.color ?? THEME.muted };
}

/** A player's own colours, without any freeze cover. */
export function playerPaint(scene: Scene, id: PlayerId): Paint {
  const place = scene.state.players.findIndex((player) => player.id === id);
  return landPaint(lookOf(scene, id).color, place);
}

/** Each player's land as it is now. */
export function landPaints(scene: Scene): Map<PlayerId, Paint> {
  return new Map(
    scene.state.players.map((player, place) => [
      player.id,
      landPaint(lookOf(scene, player.id).color, place, {
        frozen: showsFrozen(scene, player),
        spared: showsSpared(scene, player),
        own: player.id === scene.viewer,
        partner: shownPartner(scene, player),
      }),
    ]),
  );
}
