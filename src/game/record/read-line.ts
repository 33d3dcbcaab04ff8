import type { Entry } from "../entry.ts";
import type { Refusal } from "../refusal.ts";
import { MINUTE, type PlayerId } from "../vocabulary.ts";
import { MAX_LINE_LENGTH, RECORD_VERSION } from "./limits.ts";
import { readModeratorLine } from "./read-moderator.ts";
import { among, misformed, readNumber, readPlayerEntry } from "./read-moves.ts";

export type Line =
  | Entry
  | { type: "nothing" }
  | { type: "title"; title: string }
  | { type: "player"; id: PlayerId; color: string; name: string }
  | { type: "time"; time: number };

const NOTHING: Line = { type: "nothing" };
const PLAYER_LINE = /^(?!title\s)([\w-]+)\s*:(.*)$/is;
const TIME = /^(\d{4}-\d\d-\d\dT\d\d:\d\d)(?::(\d\d)(?:\.(\d+))?)?(?:Z|([+-])(\d\d):(\d\d))$/;

export function readLine(raw: string): Line | Refusal {
  if (isTooLong(raw)) return { code: "syntax", problem: "line-length" };
  const text = raw.trim();
  if (text === "" || text.startsWith("#")) return NOTHING;
  if (text.startsWith("!")) return readModeratorLine(text.slice(1));
  if (text.startsWith("@")) return readTime(text.slice(1).trim());
  const [, player, moves = ""] = PLAYER_LINE.exec(text) ?? [];
  if (player) return readTruce(player, moves) ?? readPlayerEntry(player, moves);

  const [, word = "", rest = ""] = /^(\S+)\s*(.*)$/s.exec(text) ?? [];
  switch (among(["gridremix", "title", "player"], word)) {
    case "gridremix": {
      const version = readNumber(rest);
      if (!version) return misformed("gridremix");
      return version > RECORD_VERSION ? { code: "syntax", problem: "version", word: rest } : NOTHING;
    }
    case "title":
      return rest ? { type: "title", title: rest } : misformed("title");
    case "player": {
      const [, id, color, name] = /^([\w-]+)\s+(#[\da-f]{6})\s+(.+)$/is.exec(rest) ?? [];
      return id && color && name
        ? { type: "player", id, color: color.toLowerCase(), name }
        : misformed("player");
    }
    default:
      return { code: "syntax", problem: "line", word: text };
  }
}

/** Only a record can hold one: what a player types into a remix has nobody's consent. */
function readTruce(player: PlayerId, text: string): Line | Refusal | undefined {
  const [verb, partner = "", ...extra] = text.split(/[\s,;]+/).filter(Boolean);
  if (!among(["truce"], verb)) return undefined;
  return /^[\w-]+$/.test(partner) && extra.length === 0
    ? { type: "truce", player, partner }
    : misformed("truce");
}

/** Counts characters, of which some take two UTF-16 units. */
function isTooLong(text: string): boolean {
  if (text.length <= MAX_LINE_LENGTH) return false;
  return text.length > 2 * MAX_LINE_LENGTH || [...text].length > MAX_LINE_LENGTH;
}

function readTime(text: string): Line | Refusal {
  const [, minute, second = "00", fraction = "", sign, hours = "0", minutes = "0"] =
    TIME.exec(text.toUpperCase()) ?? [];
  const plain = `${minute}:${second}.${fraction.padEnd(3, "0").slice(0, 3)}Z`;
  const wall = Date.parse(plain);
  // Writing it back catches the days that Date.parse rolls over, such as 30 February.
  const real = !Number.isNaN(wall) && new Date(wall).toISOString() === plain;
  if (!real || Number(hours) > 23 || Number(minutes) > 59) return misformed("time");
  const offset = (Number(hours) * 60 + Number(minutes)) * MINUTE;
  return { type: "time", time: sign === "-" ? wall + offset : wall - offset };
}
