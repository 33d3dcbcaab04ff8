import * as z from "zod";
import { defineControl, wholeNumber } from "../../commands/plumbing/control.ts";

const battle = wholeNumber;
const revision = wholeNumber;
const tile = wholeNumber;
/** An index into the active unit's abilities, as an ability's id may be too long for a button's. */
const ability = wholeNumber;
const route = z.enum(["direct", "detour"]);
const then = z.enum(["stay", "end"]);
/** The first half of a turn, picked but not yet played: `direct-TILE`, `detour-TILE` or `ABILITY-TILE`. */
const planned = z.string().regex(/^(direct|detour|\d{1,6})-\d{1,3}$/);

export type RouteKind = z.infer<typeof route>;

// These name the revision they were made for, and are refused once the battle has moved on.
export const ACCEPT = defineControl("hex-accept", z.tuple([battle, revision]));
export const DECLINE = defineControl("hex-decline", z.tuple([battle, revision]));
export const PICK_MOVE = defineControl("hex-moves", z.tuple([battle, revision], planned));
export const PICK_ROUTE = defineControl("hex-route", z.tuple([battle, revision, tile, route], planned));
export const PICK_ABILITY = defineControl("hex-abilities", z.tuple([battle, revision], planned));
export const PICK_AIM = defineControl("hex-aims", z.tuple([battle, revision, ability], planned));
export const BACK = defineControl("hex-back", z.tuple([battle, revision], planned));
export const THREATS = defineControl("hex-threats", z.tuple([battle, revision]));
export const MOVE = defineControl("hex-move", z.tuple([battle, revision, tile, route, then], planned));
export const CAST = defineControl("hex-cast", z.tuple([battle, revision, ability, tile, then], planned));
export const END_TURN = defineControl("hex-end", z.tuple([battle, revision]));
export const TAKE_BACK = defineControl("hex-take-back", z.tuple([battle, revision]));
export const GO_ON = defineControl("hex-go-on", z.tuple([battle, revision]));
export const ASK_RESIGN = defineControl("hex-ask-resign", z.tuple([battle, revision]));
export const RESIGN = defineControl("hex-resign", z.tuple([battle, revision, z.enum(["ally", "enemy"])]));
export const CLAIM = defineControl("hex-claim", z.tuple([battle, revision]));
/** Retry, or a rematch. */
export const AGAIN = defineControl("hex-again", z.tuple([battle, revision]));
export const NEXT_LEVEL = defineControl("hex-next", z.tuple([battle, revision]));

// These change nothing, so they always work. Refresh mends a message whose last edit never arrived.
export const REFRESH = defineControl("hex-refresh", z.tuple([battle]));
export const GUIDE = defineControl("hex-guide", z.tuple([battle]));
export const DESCRIBE = defineControl("hex-describe", z.tuple([battle]));
export const DESCRIBE_PAGE = defineControl("hex-describe-page", z.tuple([battle, wholeNumber]));
export const LOG = defineControl("hex-log", z.tuple([battle]));

export const PICK_BATTLE = defineControl("hex-battles", z.tuple([]));
export const PICK_LEVEL = defineControl("hex-levels", z.tuple([]));
export const DOWNLOAD = defineControl("hex-download", z.tuple([z.string()]));
