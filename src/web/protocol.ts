// What the page is sent, and sends. Players go by aliases in all of it, never by their Discord ids.

import type { Setup } from "../computer/tables.ts";
import type { Cell } from "../game/cell.ts";
import type { DraftAction } from "../game/draft-action.ts";
import type { Move } from "../game/entry.ts";
import type { Event } from "../game/event.ts";
import type { FlatState } from "../game/flat-state.ts";
import type { Look, PlayerId } from "../game/vocabulary.ts";
import type { Worded } from "../language/text.ts";
import type { Locale } from "../language/wording.ts";
import type { Placing } from "../text/standings.ts";
import type { TruceAnswer, TrucePrompt } from "../text/truces.ts";

/** The entries in force are sent in parts this long, so that any remix needs one download and a short fold. */
export const PART_ENTRIES = 256;

/** A stream is never silent for longer, so the page can tell a dead one. */
export const HEARTBEAT = 15_000;

/** It holds the secret of a link for watching. `Authorization` may be a proxy's own. */
export const WATCH_HEADER = "x-gridremix-watch";

export const MAX_NEWS = 200;

export const REPLAY_ELEMENT = "replay";
export const MESSAGES_ELEMENT = "messages";

/** In the page's address, it overrides the browser's language. */
export const LANGUAGE_PARAMETER = "lang";

export interface Part {
  /** The season before the first of these entries. */
  start: FlatState;
  entries: (readonly Event[])[];
}

/** An entry, or the part that ends with it. What a key stands for never changes. */
export interface LogPoint {
  key: string;
  /** The latest remix number after it. */
  remix: number;
}

export interface SeasonInfo {
  id: number;
  title: string;
  looks: [PlayerId, Look][];
  closure?: "over" | "paused" | "gathering";
  endsAt?: number;
  /** When its calm is due. */
  calmAt?: number;
  /** Sealed blocks that are kept for someone. */
  dealt?: { block: number; name: string }[];
  /** Once it is over: those who count for the podium, in order. Without it, everyone counts. */
  placings?: Placing[];
  /** When the present turn runs out, in a game with a clock. */
  turnEndsAt?: number;
  /** The server's latest season, if this isn't it. */
  newer?: number;
}

export interface PageNews {
  at: number;
  remix?: number;
  text: Worded;
}

/** What only the signed-in person is sent. */
export interface Me {
  name: string;
  /** The number of their latest remix. */
  lastRemix?: number;
  /** Absent until they join. */
  player?: PlayerId;
  moves: Move[];
  /** How many remixes they may spread over. */
  remixes: number;
  revision: number;
  queued: boolean;
  /** Why their last queued remix was dropped, or what an undo took. */
  dropped?: Worded;
  /** Without it, their last turn publishes, and Pass doesn't ask first. */
  confirm: boolean;
  /** The language that they set, if any. */
  locale?: Locale;
  truce?: TrucePrompt;
  /** Only in the local game: what New game offers first. */
  local?: Setup;
}

/** What a returning player has missed. */
export interface CatchUp {
  text: Worded;
  lost: Cell[];
  /** What the worst danger would take. */
  atStake: Cell[];
  /** The latest remix that they had seen. */
  since: number;
}

/** For a person who has no land. */
export interface WayIn {
  /** Absent if they can't join. */
  how?: "pick" | "lot" | "sign-up";
  /** The block that the lot gave them. */
  kept?: number;
  /** Why they are out, why they can't join, and when it starts. It may be empty. */
  why: Worded;
}

/** One message of the stream. What it leaves out hasn't changed. */
export interface Update {
  /** The season's clock. */
  now: number;
  /** Milliseconds between remixes lately, if the season has a pace. Always up to date, as is `now`. */
  remixGap?: number;
  info?: SeasonInfo;
  /** The whole log: at first, and after an undo. */
  parts?: LogPoint[];
  /** What follows the log so far. */
  entries?: (LogPoint & { events: readonly Event[] })[];
  me?: Me;
}

/** A refused request, or the last message of a stream. */
export interface ErrorBody {
  error: Worded;
  /** On a stream: connecting again is no use. */
  isFinal?: boolean;
}

export type PageRequest =
  | (DraftAction<string> & { revision: number })
  | { type: "join"; block?: number }
  | { type: "offer"; partner: PlayerId }
  | { type: "answer"; offer: number; answer: TruceAnswer }
  | ({ type: "restart" } & Setup);

export interface Receipt {
  /** What came of an action, where the page won't show it anyway. */
  notice?: Worded;
}

export interface ReplayData {
  info: SeasonInfo;
  /** Each part as JSON, gzipped, in base 64. */
  parts: (LogPoint & { data: string })[];
  /** In each language, newest first. */
  news: Record<Locale, PageNews[]>;
}
