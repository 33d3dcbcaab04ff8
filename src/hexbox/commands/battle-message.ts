import { escapeText, shorten } from "../../text/format.ts";
import { type Button, MAX_TEXT, type Message, type Row } from "../../text/message.ts";
import type { Marks } from "../render/marks.ts";
import { battlePicture } from "../render/picture.ts";
import { activeUnit, isInert, type Side } from "../rules/battle.ts";
import type { Match } from "../store/battles.ts";
import { comingUnits, unitCondition } from "../text/describe.ts";
import { descriptionOf, levelName, pieceAt, pieceName } from "../text/names.ts";
import { ACCEPT, ASK_RESIGN, DECLINE, GO_ON, GUIDE, LOG, REFRESH, RESIGN } from "./controls.ts";

const LOG_LINES_SHOWN = 8;
const ORDER_SHOWN = 6;

/** What one step of play adds to the battle's message. */
export interface Screen {
  /** Markdown. */
  prompt: string;
  rows: Row[];
  marks?: Marks;
}

export function playerName(match: Match, side: Side): string {
  return `**${escapeText(side === "ally" ? match.allyName : match.enemyName)}**`;
}

/** The battle's one message: who plays, the log, the turn order, the step at hand, and the picture. */
export async function battleMessage(match: Match, { prompt, rows, marks }: Screen): Promise<Message> {
  const { battle } = match;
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
  return { text, rows, files: [await battlePicture(battle, marks)] };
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
export function mainButtons(match: Match, first: Button): Button[] {
  const resign = { id: ASK_RESIGN.id(match.id, match.revision), label: "Resign" };
  return [first, ...lookButtons(match), refreshButton(match), resign];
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
  return { prompt: `<@${match.enemyId}>, will you lead the enemies?`, rows: [buttons] };
}

export function computerScreen(match: Match): Screen {
  const goOn: Button = { id: GO_ON.id(match.id, match.revision), label: "Continue", style: "primary" };
  return {
    prompt: "The computer has more units to play. Press **Continue**.",
    rows: [mainButtons(match, goOn)],
  };
}

export function resignScreen(match: Match, side: Side): Screen {
  const confirm: Button = { id: RESIGN.id(match.id, match.revision, side), label: "Resign", style: "danger" };
  return {
    prompt: `${playerName(match, side)}, give up this battle?`,
    rows: [[confirm, refreshButton(match, "Keep playing")]],
  };
}

export function resultScreen(match: Match): Screen {
  const { result, round } = match.battle;
  const cause = match.resigned ? `${playerName(match, match.resigned)} resigned. ` : "";
  const outcome =
    result === "draw" ? "A draw" : `🏆 Victory for ${playerName(match, result === "won" ? "ally" : "enemy")}`;
  const onward = "`/hexbox play` starts another battle.";
  return { prompt: `${cause}${outcome} in round ${round}. ${onward}`, rows: [lookButtons(match)] };
}
