import type { Context } from "../../commands/plumbing/command.ts";
import { markdown, plain } from "../../language/markup.ts";
import { type Button, MAX_TEXT, type Message, type Row } from "../../language/message.ts";
import { shorten } from "../../language/strings.ts";
import { bold, say, sentences, spaced, styled, type Text, userMention } from "../../language/text.ts";
import type { Locale } from "../../language/wording.ts";
import { shownName } from "../../text/names.ts";
import { levelAfter } from "../built-in-levels.ts";
import { IDLE_DAYS, otherSide, playerId } from "../match.ts";
import type { Marks } from "../render/marks.ts";
import { activeUnit, type Battle, isInert, type Side } from "../rules/battle.ts";
import { FORGOTTEN, type Match } from "../store/battles.ts";
import { comingUnits, unitCondition } from "../text/describe.ts";
import { logLineText } from "../text/log.ts";
import { descriptionOf, levelName, pieceAt, pieceName } from "../text/names.ts";
import { battleFiles } from "./battle-picture.ts";
import {
  ACCEPT,
  AGAIN,
  ASK_RESIGN,
  DECLINE,
  DESCRIBE,
  GO_ON,
  GUIDE,
  LOG,
  NEXT_LEVEL,
  REFRESH,
  RESIGN,
  TAKE_BACK,
} from "./controls.ts";
import { anyWantsWords, fittedSurvey, stepSurvey } from "./in-words.ts";

const LOG_LINES_SHOWN = 8;
const MAX_LOG_LINE = 300;
const ORDER_SHOWN = 6;
/** What a board in words leaves for the log. */
const LEAST_LOG_ROOM = 400;

/** What one step of play adds to the battle's message. */
export interface BattleScreen {
  prompt: Text;
  rows: Row[];
  /** What the picture shows, if not the battle as it stands. */
  battle?: Battle;
  marks?: Marks;
}

type Players = Pick<Match, "allyId" | "allyName" | "enemyId" | "enemyName" | "difficulty" | "starter">;

/** Of two with the same name, whoever started the battle keeps it. */
export function plainName(match: Players, side: Side): Text {
  const id = playerId(match, side);
  if (id === null) return say("hexbox-battle.computer", { difficulty: match.difficulty });
  if (id === FORGOTTEN) return say("hexbox-battle.forgotten");
  const names = { ally: match.allyName, enemy: match.enemyName };
  const members = [match.starter, otherSide(match.starter)].flatMap((one) => {
    const memberId = playerId(match, one);
    return memberId === null ? [] : [[memberId, { name: names[one] }] as const];
  });
  return shownName(new Map(members), id);
}

export function playerName(match: Players, side: Side): Text {
  return bold(plainName(match, side));
}

function winnerOf({ battle: { result } }: Match): Side | undefined {
  return result === "won" ? "ally" : result === "lost" ? "enemy" : undefined;
}

/** The battle's one message: who plays, the log, the turn order, the step at hand, and the picture. */
export async function battleMessage(context: Context, match: Match, screen: BattleScreen): Promise<Message> {
  const { locale } = context.request;
  const { prompt, rows, marks, battle = match.battle } = screen;
  const inWords = anyWantsWords(context, match.allyId, match.enemyId);
  // While a turn is planned, a listener needn't hear again what it began with.
  const isBrief = inWords && !!(marks?.path ?? marks?.cast ?? marks?.range ?? marks?.threats);
  const isNew = battle.round === 1 && match.log.length < LOG_LINES_SHOWN / 2;
  const head = [
    styled("h2", levelName(battle.level)),
    say("hexbox-battle.sides", { ally: playerName(match, "ally"), enemy: playerName(match, "enemy") }),
    (isNew && !isBrief && descriptionOf(battle.level)) || undefined,
  ];
  const step = [!battle.result && orderLine(match), prompt];
  const room = MAX_TEXT - LEAST_LOG_ROOM - markdown([head, step], locale).length;
  const foot = [step, inWords && fittedSurvey(stepSurvey(battle, marks), room, locale)];
  const lines = isBrief ? [] : shownLog(match, locale, LOG_LINES_SHOWN).map((line) => styled("small", line));
  const log = latestLines(lines, MAX_TEXT - markdown([head, foot], locale).length, locale);
  const winner = winnerOf(match);
  const files = await battleFiles(context, { battle, marks, winner: winner && plainName(match, winner) });
  return { text: [head, log, foot], rows, files };
}

/** The log's last lines, worded so that the long ones can be cut. */
export function shownLog({ log, battle }: Match, locale: Locale, most = log.length): Text[] {
  return log
    .slice(-most)
    .map((line) => shorten(plain(logLineText(battle.level, line), locale), MAX_LOG_LINE));
}

/** As many of the last lines as fit. */
export function latestLines(lines: readonly Text[], room: number, locale: Locale): Text[] {
  let left = room;
  const tooMany = lines.findLastIndex((line) => {
    left -= markdown(line, locale).length + 1;
    return left < 0;
  });
  return lines.slice(tooMany + 1);
}

export function orderLine({ battle }: Match): Text {
  const units = comingUnits(battle);
  const names = units
    .slice(0, ORDER_SHOWN)
    .map((unit) => spaced(isInert(battle, unit) && "✦", shorten(pieceName(battle.level, unit), 20)));
  const shown = units.length > ORDER_SHOWN ? [...names, "…"] : names;
  const chain = shown.flatMap((name, index) => (index > 0 ? ["→", name] : [name]));
  return say("hexbox-battle.order", { round: battle.round, units: spaced(...chain) });
}

export function whoseTurn(match: Match): Text | undefined {
  const { battle } = match;
  const unit = activeUnit(battle);
  return (
    unit &&
    say("hexbox-battle.toPlay", {
      player: playerName(match, unit.kind),
      unit: pieceAt(battle.level, unit),
      condition: unitCondition(battle, unit),
    })
  );
}

export function refreshButton({ id }: Match, label: Text = say("hexbox-battle.button.refresh")): Button {
  return { id: REFRESH.id(id), label };
}

function describeButton(id: number): Button {
  return { id: DESCRIBE.id(id), label: say("hexbox-battle.button.describe") };
}

function lookButtons({ id }: Match): Button[] {
  return [
    { id: GUIDE.id(id), label: say("hexbox-battle.button.guide") },
    { id: LOG.id(id), label: say("hexbox-battle.button.log") },
    describeButton(id),
  ];
}

/** The last row of a battle that is waiting for a choice. */
export function otherButtons(match: Match): Button[] {
  const resign = { id: ASK_RESIGN.id(match.id, match.revision), label: say("hexbox-battle.button.resign") };
  return [...lookButtons(match), refreshButton(match), resign];
}

export function takeBackButtons({ id, revision, earlier }: Match): Button[] {
  return earlier.length > 0
    ? [{ id: TAKE_BACK.id(id, revision), label: say("hexbox-battle.button.takeBack") }]
    : [];
}

export function invitationScreen(match: Match): BattleScreen {
  const { id, revision } = match;
  if (match.stage === "declined") return { prompt: say("hexbox-battle.declined"), rows: [] };
  const buttons: Button[] = [
    { id: ACCEPT.id(id, revision), label: say("hexbox-battle.button.accept"), style: "success" },
    { id: DECLINE.id(id, revision), label: say("hexbox-battle.button.decline"), style: "danger" },
    { id: GUIDE.id(id), label: say("hexbox-battle.button.guide") },
    describeButton(id),
    refreshButton(match),
  ];
  const side = otherSide(match.starter);
  const who = userMention(playerId(match, side) ?? "");
  const prompt = say("hexbox-battle.invitation", { who, rival: playerName(match, match.starter), side });
  return { prompt, rows: [buttons] };
}

export function computerScreen(match: Match): BattleScreen {
  const goOn: Button = {
    id: GO_ON.id(match.id, match.revision),
    label: say("hexbox-battle.button.goOn"),
    style: "primary",
  };
  return {
    prompt: say("hexbox-battle.computerGoesOn"),
    rows: [[goOn, ...takeBackButtons(match)], otherButtons(match)],
    marks: { recap: match.recap },
  };
}

export function resignScreen(match: Match, side: Side): BattleScreen {
  const confirm: Button = {
    id: RESIGN.id(match.id, match.revision, side),
    label: say("hexbox-battle.button.resign"),
    style: "danger",
  };
  return {
    prompt: say("hexbox-battle.askResign", { player: playerName(match, side) }),
    rows: [[confirm, refreshButton(match, say("hexbox-battle.button.keepPlaying"))]],
  };
}

export function outcomeText(match: Match): Text {
  const { resigned, timedOut } = match;
  const { round } = match.battle;
  const winner = winnerOf(match);
  const player = resigned ? playerName(match, resigned) : undefined;
  return sentences(
    player &&
      (timedOut
        ? say("hexbox-battle.timedOut", { player, days: IDLE_DAYS })
        : say("hexbox-battle.resigned", { player })),
    winner
      ? say("hexbox-battle.victory", { player: playerName(match, winner), round })
      : say("hexbox-battle.draw", { round }),
  );
}

export function resultScreen(match: Match): BattleScreen {
  const { id, revision, enemyId, levelKey } = match;
  const hasNext = enemyId === null && winnerOf(match) === "ally" && levelAfter(levelKey) !== undefined;
  const next: Button = {
    id: NEXT_LEVEL.id(id, revision),
    label: say("hexbox-battle.button.nextLevel"),
    style: "success",
  };
  const again: Button = {
    id: AGAIN.id(id, revision),
    label: enemyId ? say("hexbox-battle.button.rematch") : say("hexbox-battle.button.retry"),
    style: "primary",
  };
  const hasRival = match.allyId !== FORGOTTEN && enemyId !== FORGOTTEN;
  return {
    prompt: outcomeText(match),
    rows: [
      [
        ...(hasNext ? [next] : []),
        ...(hasRival ? [again] : []),
        ...takeBackButtons(match),
        ...lookButtons(match),
      ],
    ],
    marks: { recap: match.resigned ? null : match.recap },
  };
}
