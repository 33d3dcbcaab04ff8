import { type Button, MAX_TEXT, type Message, type Row } from "../../language/message.ts";
import { shorten } from "../../language/strings.ts";
import { escapeText } from "../../text/format.ts";
import { shownName } from "../../text/names.ts";
import { levelAfter } from "../built-in-levels.ts";
import { IDLE_DAYS, otherSide, playerId } from "../match.ts";
import type { Marks } from "../render/marks.ts";
import { battlePicture } from "../render/picture.ts";
import { activeUnit, type Battle, isInert, type Side } from "../rules/battle.ts";
import type { Match } from "../store/battles.ts";
import { comingUnits, unitCondition } from "../text/describe.ts";
import { descriptionOf, levelName, pieceAt, pieceName } from "../text/names.ts";
import {
  ACCEPT,
  AGAIN,
  ASK_RESIGN,
  DECLINE,
  GO_ON,
  GUIDE,
  LOG,
  NEXT_LEVEL,
  REFRESH,
  RESIGN,
  TAKE_BACK,
} from "./controls.ts";

const LOG_LINES_SHOWN = 8;
const ORDER_SHOWN = 6;

/** What one step of play adds to the battle's message. */
export interface Screen {
  /** Markdown. */
  prompt: string;
  rows: Row[];
  /** What the picture shows, if not the battle as it stands. */
  battle?: Battle;
  marks?: Marks;
}

type Players = Pick<Match, "allyId" | "allyName" | "enemyId" | "enemyName" | "difficulty" | "starter">;

/** Of two with the same name, whoever started the battle keeps it. */
export function plainName(match: Players, side: Side): string {
  const isHard = match.enemyId === null && match.difficulty === "hard";
  const names = { ally: match.allyName, enemy: match.enemyName + (isHard ? " (hard)" : "") };
  const idOf = (one: Side): string => playerId(match, one) ?? "computer";
  const sides = [match.starter, otherSide(match.starter)];
  return shownName(new Map(sides.map((one) => [idOf(one), { name: names[one] }])), idOf(side));
}

export function playerName(match: Players, side: Side): string {
  return `**${escapeText(plainName(match, side))}**`;
}

function winnerOf({ battle: { result } }: Match): Side | undefined {
  return result === "won" ? "ally" : result === "lost" ? "enemy" : undefined;
}

/** The battle's one message: who plays, the log, the turn order, the step at hand, and the picture. */
export async function battleMessage(match: Match, screen: Screen): Promise<Message> {
  const { prompt, rows, marks, battle = match.battle } = screen;
  const title = `## ${escapeText(levelName(battle.level))}\n🔵 ${playerName(match, "ally")} against 🔴 ${playerName(match, "enemy")}`;
  const isNew = battle.round === 1 && match.log.length < LOG_LINES_SHOWN / 2;
  const head = [title, isNew ? escapeText(descriptionOf(battle.level)) : ""];
  const foot = [battle.result ? "" : orderLine(match), prompt];
  const room = MAX_TEXT - [...head, ...foot].join("\n").length;
  const log = latestLines(
    match.log.slice(-LOG_LINES_SHOWN).map((line) => `-# ${escapeText(line)}`),
    room,
  );
  const text = [...head, ...log, ...foot].filter(Boolean).join("\n");
  const winner = winnerOf(match);
  return { text, rows, files: [await battlePicture(battle, marks, winner && plainName(match, winner))] };
}

/** As many of the last lines as fit. */
export function latestLines(lines: readonly string[], room: number): string[] {
  let left = room;
  const tooMany = lines.findLastIndex((line) => {
    left -= line.length + 1;
    return left < 0;
  });
  return lines.slice(tooMany + 1);
}

function orderLine({ battle }: Match): string {
  const units = comingUnits(battle);
  const names = units
    .slice(0, ORDER_SHOWN)
    .map(
      (unit) =>
        `${isInert(battle, unit) ? "✦ " : ""}${escapeText(shorten(pieceName(battle.level, unit), 20))}`,
    );
  return `Round ${battle.round}: ${[...names, ...(units.length > ORDER_SHOWN ? ["…"] : [])].join(" → ")}`;
}

export function whoseTurn(match: Match): string {
  const unit = activeUnit(match.battle);
  if (!unit) return "";
  const name = escapeText(pieceAt(match.battle.level, unit));
  return `${playerName(match, unit.kind)} to play ${name}: ${unitCondition(match.battle, unit)}.`;
}

export function refreshButton({ id }: Match, label = "Refresh"): Button {
  return { id: REFRESH.id(id), label };
}

function lookButtons({ id }: Match): Button[] {
  return [
    { id: GUIDE.id(id), label: "Guide" },
    { id: LOG.id(id), label: "Log" },
  ];
}

/** The last row of a battle that is waiting for a choice. */
export function otherButtons(match: Match): Button[] {
  const resign = { id: ASK_RESIGN.id(match.id, match.revision), label: "Resign" };
  return [...lookButtons(match), refreshButton(match), resign];
}

export function takeBackButtons({ id, revision, earlier }: Match): Button[] {
  return earlier.length > 0 ? [{ id: TAKE_BACK.id(id, revision), label: "Take back" }] : [];
}

export function invitationScreen(match: Match): Screen {
  const { id, revision } = match;
  if (match.stage === "declined") return { prompt: "The challenge is off.", rows: [] };
  const buttons: Button[] = [
    { id: ACCEPT.id(id, revision), label: "Accept", style: "success" },
    { id: DECLINE.id(id, revision), label: "Decline", style: "danger" },
    { id: GUIDE.id(id), label: "Guide" },
    refreshButton(match),
  ];
  const side = otherSide(match.starter);
  const army = side === "ally" ? "🔵 units" : "🔴 enemies";
  const question = `${playerName(match, match.starter)} challenges you. Will you lead the ${army}?`;
  return { prompt: `<@${playerId(match, side)}>, ${question}`, rows: [buttons] };
}

export function computerScreen(match: Match): Screen {
  const goOn: Button = { id: GO_ON.id(match.id, match.revision), label: "Continue", style: "primary" };
  return {
    prompt: "The computer has more units to play. Press **Continue**.",
    rows: [[goOn, ...takeBackButtons(match)], otherButtons(match)],
    marks: { recap: match.recap },
  };
}

export function resignScreen(match: Match, side: Side): Screen {
  const confirm: Button = { id: RESIGN.id(match.id, match.revision, side), label: "Resign", style: "danger" };
  return {
    prompt: `${playerName(match, side)}, give up this battle?`,
    rows: [[confirm, refreshButton(match, "Keep playing")]],
  };
}

export function outcomeText(match: Match): string {
  const { resigned, timedOut, battle } = match;
  const winner = winnerOf(match);
  const how = timedOut ? `made no move for ${IDLE_DAYS} days` : "resigned";
  const cause = resigned ? `${playerName(match, resigned)} ${how}. ` : "";
  return `${cause}${winner ? `🏆 Victory for ${playerName(match, winner)}` : "A draw"} in round ${battle.round}.`;
}

export function resultScreen(match: Match): Screen {
  const { id, revision, enemyId, levelKey } = match;
  const hasNext = enemyId === null && winnerOf(match) === "ally" && levelAfter(levelKey) !== undefined;
  const next: Button = { id: NEXT_LEVEL.id(id, revision), label: "Next level", style: "success" };
  const again: Button = {
    id: AGAIN.id(id, revision),
    label: enemyId ? "Rematch" : "Retry",
    style: "primary",
  };
  return {
    prompt: outcomeText(match),
    rows: [[...(hasNext ? [next] : []), again, ...takeBackButtons(match), ...lookButtons(match)]],
    marks: { recap: match.resigned ? null : match.recap },
  };
}
