import { z } from "zod";
import { defineControl, wholeNumber } from "../../commands/plumbing/control.ts";

const battle = wholeNumber;
const revision = wholeNumber;
const tile = wholeNumber;
/** An index into the active unit's abilities, as an ability's id may be too long for a button's. */
const ability = wholeNumber;
const route = z.enum(["direct", "detour"]);
const then = z.enum(["stay", "end"]);

export type RouteKind = z.infer<typeof route>;

// These name the revision they were made for, and are refused once the battle has moved on.
export const ACCEPT = defineControl("hex-accept", z.tuple([battle, revision]));
export const DECLINE = defineControl("hex-decline", z.tuple([battle, revision]));
export const PICK_MOVE = defineControl("hex-moves", z.tuple([battle, revision]));
export const PICK_ROUTE = defineControl("hex-route", z.tuple([battle, revision, tile, route]));
export const PICK_ABILITY = defineControl("hex-abilities", z.tuple([battle, revision]));
export const PICK_AIM = defineControl("hex-aims", z.tuple([battle, revision, ability]));
export const BACK = defineControl("hex-back", z.tuple([battle, revision]));
export const MOVE = defineControl("hex-move", z.tuple([battle, revision, tile, route, then]));
export const CAST = defineControl("hex-cast", z.tuple([battle, revision, ability, tile, then]));
export const END_TURN = defineControl("hex-end", z.tuple([battle, revision]));
export const GO_ON = defineControl("hex-go-on", z.tuple([battle, revision]));
export const ASK_RESIGN = defineControl("hex-ask-resign", z.tuple([battle, revision]));
export const RESIGN = defineControl("hex-resign", z.tuple([battle, revision, z.enum(["ally", "enemy"])]));

// These change nothing, so they always work. Refresh mends a message whose last edit never arrived.
export const REFRESH = defineControl("hex-refresh", z.tuple([battle]));
export const GUIDE = defineControl("hex-guide", z.tuple([battle]));
export const LOG = defineControl("hex-log", z.tuple([battle]));

export const PICK_LEVEL = defineControl("hex-levels", z.tuple([]));
export const DOWNLOAD = defineControl("hex-download", z.tuple([z.string()]));
