// What the page is sent, and sends. Players go by aliases in all of it, never by their Discord ids.
import type { Setup } from "../computer/tables.ts";
import type { DraftAction } from "../game/draft-action.ts";
import type { Move } from "../game/entry.ts";
import type { Event } from "../game/event.ts";
import type { FlatState } from "../game/flat-state.ts";
import type { Look, PlayerId } from "../game/vocabulary.ts";
import type { Worded } from "../language/text.ts";

/** The entries in force are sent in parts this long, so that any remix needs one download and a short fold. */
export const PART_ENTRIES = 256;

/** A stream is never silent for longer, so the page can tell a dead one. */
export const HEARTBEAT = 15_000;

export const MAX_NEWS = 200;

export const REPLAY_ELEMENT = "replay";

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
  /** Absent until they join. */
  player?: PlayerId;
  moves: Move[];
  /** How many remixes they may spread over. */
  remixes: number;
  revision: number;
  queued: boolean;
  /** Why their last queued remix was dropped. */
  dropped?: Worded;
  /** Without it, their last turn publishes, and Pass doesn't ask first. */
  confirm: boolean;
  /** Only in the local game: what New game offers first. */
  local?: Setup;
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
}

export type PageRequest =
  | (DraftAction<string> & { revision: number })
  | { type: "join"; block: number }
  | ({ type: "restart" } & Setup);

export interface Receipt {
  /** What came of an action, where the page won't show it anyway. */
  notice?: Worded;
}

export interface ReplayData {
  info: SeasonInfo;
  /** Each part as JSON, gzipped, in base 64. */
  parts: (LogPoint & { data: string })[];
  /** Newest first. */
  news: PageNews[];
}
