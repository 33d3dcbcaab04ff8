import * as z from "zod";
import { DRAFT_ACTIONS } from "../../game/draft-action.ts";
import { SHORTCUT_CONTROL, SHORTCUTS } from "../../text/shortcuts.ts";
import { STAMP, type Stamp } from "../access.ts";
import { defineControl, wholeNumber } from "../plumbing/control.ts";

/** Whose draft a button was made for, and at which revision. */
export type Ticket = [...Stamp, revision: number];
const TICKET = [...STAMP, wholeNumber] as const;

/** The words of a move so far, joined by dots: `use.bolt.C7`. */
export const PATH = z.string().regex(/^[a-z\d.]{0,50}$/i);

/** Shows a page of the ways to go on from a path; a path that is a whole move adds it to the draft. */
export const aimControl = defineControl<[...Ticket, path: string, page: number]>(
  "aim",
  z.tuple([...TICKET, PATH, wholeNumber]),
);

export type DraftButton = (typeof DRAFT_ACTIONS)[number];
export const draftControl = defineControl<[...Ticket, DraftButton]>(
  "draft",
  z.tuple([...TICKET, z.enum(DRAFT_ACTIONS)]),
);

export const shortcutControl = defineControl(SHORTCUT_CONTROL, z.tuple([z.enum(SHORTCUTS)]));
