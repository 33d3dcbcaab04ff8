import { shuffled } from "../../computer/random.ts";
import { type Layout, sealedBlocks } from "../../game/board.ts";
import { phaseOf } from "../../game/phase.ts";
import { FEATURES } from "../../game/refusal.ts";
import type { Rule } from "../../game/settings.ts";
import { MAX_NUMBER, MINUTE } from "../../game/vocabulary.ts";
import { noteModerator, rulesInForce } from "../../store/moderation.ts";
import { type Season, updateSeason } from "../../store/seasons.ts";
import { keepBlock, peopleSignedUp, signUpsOf } from "../../store/sign-ups.ts";
import type { Notice } from "../../text/notices/index.ts";
import { seatComputer } from "../computers.ts";
import { post, postDeed } from "../posts.ts";
import { layoutFor } from "../presets.ts";
import { discardSeason } from "../records.ts";
import type { Failure } from "../refusal.ts";
import { writeRules } from "../rules.ts";
import { type Person, type SeasonView, stateAfter, type Tx, thisSecond, viewSeason } from "../view.ts";

export const LEAST_SIGN_UPS = 2;
const SPARE_BLOCKS = 2;

/** Its length stays. */
function datesFrom({ startedAt, endsAt }: Season, start: number): Pick<Season, "startedAt" | "endsAt"> {
  return { startedAt: start, endsAt: endsAt === null ? null : endsAt + start - startedAt };
}

/** The rules that size the board. Unlocks count everyone's remixes, so those of the plan grow and shrink with it. */
function sizingRules(tx: Tx, { season, state }: SeasonView, { columns, rows }: Layout): Rule[] {
  const sides: Rule[] = [
    { name: "columns", value: columns },
    { name: "rows", value: rows },
  ];
  const scale = (columns * rows) / stateAfter(tx, season.id, season.startingSeq).board.blocks.length;
  const chosen = rulesInForce(tx.db, season.id).filter(({ seq }) => seq > season.startingSeq);
  const unlocks = FEATURES.map((feature) => `unlock.${feature}` as const)
    .filter((name) => !chosen.some((rule) => rule.name === name))
    .map((name) => ({ name, value: Math.min(MAX_NUMBER, Math.round(state.settings[name] * scale)) }));
  // In the other order, the board between the two lines could be too large.
  return [...(rows < state.board.rows ? sides.reverse() : sides), ...unlocks];
}

/** All in one transaction, so it happens once. However late it is, the season gets its full length. */
export function kickOff(tx: Tx, gathered: SeasonView): SeasonView {
  const { db } = tx;
  const { id, startedAt: planned } = gathered.season;
  const now = Math.max(gathered.now, thisSecond(tx));
  const signUps = signUpsOf(db, id);
  const rules = sizingRules(tx, gathered, layoutFor(signUps.length + SPARE_BLOCKS));
  const { seq, head, state } = writeRules(tx, { ...gathered, now }, rules);
  const onTime = now >= planned && now - planned < MINUTE;
  const season = updateSeason(db, id, {
    ...datesFrom(gathered.season, onTime ? planned : now),
    gathering: false,
    kickOffSeq: seq,
    digestSeq: seq,
    recapSeq: seq,
  });
  const lots = shuffled(sealedBlocks(state.board), Math.random);
  for (const [index, signUp] of signUps.entries()) keepBlock(db, signUp, lots[index] as number);

  const pings = peopleSignedUp(db, id).map(({ userId }) => userId);
  const notices: Notice[] = [
    { code: "gathering.kickOff", title: season.name, endsAt: season.endsAt },
    { code: "season.mentions", players: pings },
  ];
  const picture = { kind: "board", seq: head.seq } as const;
  post(tx, season, "board", { notices, pings, picture, buttons: ["play", "practice", "rules"] });

  let view = viewSeason(tx, season);
  for (const { userId, name, level } of signUps) {
    const seated = level && seatComputer(tx, view, { id: userId, name }, level);
    if (seated && !("refusal" in seated)) view = seated;
  }
  return view;
}

/** Without a time, it starts now. */
export function moveKickOff(
  tx: Tx,
  view: SeasonView,
  startsAt: number | undefined,
  moderator: Person,
): SeasonView | Failure {
  const { season, title } = view;
  if (phaseOf(season) !== "gathering") return { refusal: { code: "has-started", title } };
  if (startsAt !== undefined) {
    postDeed(tx, season, moderator, { code: "moderation.starts", startsAt });
    return { ...view, season: updateSeason(tx.db, season.id, datesFrom(season, startsAt)) };
  }
  const count = peopleSignedUp(tx.db, season.id).length;
  return count < LEAST_SIGN_UPS ? { refusal: { code: "too-few", count } } : kickOff(tx, view);
}

/** Nothing was played, so nothing is kept. Those who signed up are told. */
export function callOff(tx: Tx, { season, title }: SeasonView, moderator: Person): Failure | undefined {
  if (phaseOf(season) !== "gathering") return { refusal: { code: "has-started", title } };
  const pings = peopleSignedUp(tx.db, season.id).map(({ userId }) => userId);
  const notices: Notice[] = [
    { code: "gathering.calledOff", moderator: noteModerator(tx.db, season.guildId, moderator), title },
    { code: "season.mentions", players: pings },
  ];
  discardSeason(tx, season, { notices, pings });
  return undefined;
}
