import { MODERATOR_VERBS } from "../game/record/read-moderator.ts";
import { among } from "../game/record/read-moves.ts";
import { oneOf, quote, say } from "../language/text.ts";
import { UserError } from "../language/user-error.ts";
import { foldTyped } from "../text/fold.ts";
import { type Named, namesFrom } from "../text/names.ts";
import { playerNamed, searchKey } from "./names.ts";
import { typedMoves, typedNumber, typedValue, unquote } from "./words.ts";
import { typedSettingValue } from "./zone.ts";

const TILE = String.raw`[a-z]{1,2} ?-? ?\d+|\d+ ?-?[a-z]{1,2}\b|[^\s.,;]+`;
const WITHOUT_COLON = /^(<?@.+?) ((?:claim|attack|defend|buy|use|pass|join|forfeit|truce)\b.*)$/i;
const ASSIGNMENT = new RegExp(`^(${TILE})(?: ?(?:\\.{2,}|-|:|~| to ) ?(${TILE}))?[ ,;]+(.+)$`, "i");

/** A Discord id is left for the rules to judge. */
export function idOf(looks: Named, typed: string): string {
  const id = playerNamed(looks, typed) ?? /^\d+$/.exec(typed)?.[0];
  if (id) return id;
  const names = namesFrom(looks);
  const alike = [...looks].filter(([, { name }]) => searchKey(name).includes(searchKey(typed)));
  const players = (alike.length > 0 ? alike : [...looks]).slice(0, 8).map(([each]) => names(each));
  throw new UserError(
    say("typed.unknownPlayer", {
      typed: quote(typed),
      hasGuesses: players.length > 0,
      guesses: oneOf(players),
    }),
  );
}

function splitNumber(text: string): [before: string, number: number | undefined] {
  const [, before = text, last = ""] = /^(.+?)[ ,;:=]+(\d{1,3}(?:,\d{3})+|[^ ,;:=]+)$/.exec(text) ?? [];
  const number = typedNumber(last);
  return number === undefined ? [text, undefined] : [before, number];
}

/** The owner and the defense. */
function holding(looks: Named, text: string): string {
  const [who, defense] = splitNumber(text);
  if (among(["free"], who)) return `free ${defense ?? ""}`;
  const endsInNumber = [...looks.values()].some(
    ({ name }) => `@${text}`.toLowerCase().replace(/^@+/, "") === name.toLowerCase(),
  );
  if (defense === undefined || !endsInNumber) return `${idOf(looks, who)} ${defense ?? ""}`;
  if (!playerNamed(looks, who)) return idOf(looks, text);
  throw new UserError(say("typed.nameOrDefense", { typed: quote(text), player: quote(who), defense }));
}

/** What follows the first word of a moderator's line. */
function moderatorWords(looks: Named, verb: string, text: string): string {
  if (text === "") return text;
  if (verb === "kick") return idOf(looks, text);
  if (verb === "points") {
    const [who, points] = splitNumber(text);
    return points === undefined ? text : `${idOf(looks, who)} ${points}`;
  }
  if (verb === "rule") {
    const [, name, value] = /^([^ ,;:=]+)[ ,;:=]+(.+)$/.exec(text) ?? [];
    return name && value ? `${typedValue(name)} ${typedSettingValue(name, value)}` : text;
  }
  if (verb !== "tile") return typedMoves(text);
  const [, from, to, rest] = ASSIGNMENT.exec(text) ?? [];
  return from && rest
    ? `${typedMoves(from)}${to ? `..${typedMoves(to)}` : ""} ${holding(looks, rest)}`
    : text;
}

/** A typed line as a record would have it: players may go by name or mention, and the `!` may be left out. */
export function typedEntry(looks: Named, typed: string): string {
  const line = foldTyped(/^\s*`/.test(typed) ? unquote(typed) : typed).replace(/(?<=[^.])\.$/, "");
  const [, who = "", moves = ""] = /^(.+?) ?:([^:]*)$/.exec(line) ?? WITHOUT_COLON.exec(line) ?? [];
  const [, word, rest = ""] = /^!? ?([a-z]+)(?:[ ,;]+(.*))?$/i.exec(line) ?? [];
  const verb = among(MODERATOR_VERBS, word);
  const isPlayers =
    who !== "" && (playerNamed(looks, who) || !(verb || /^(!|#|@ ?\d|title |player )/i.test(line)));
  if (isPlayers) {
    const isNewcomer = /^ ?join\b/i.test(moves) && /^[\w-]+$/.test(who) && !playerNamed(looks, who);
    const partner = /^ ?truce (?:with )?(.+)$/i.exec(moves)?.[1];
    const deed = partner ? `truce ${idOf(looks, partner)}` : typedMoves(moves);
    return `${isNewcomer ? who : idOf(looks, who)}: ${deed}`;
  }
  return verb ? `! ${verb} ${moderatorWords(looks, verb, rest)}` : line;
}
