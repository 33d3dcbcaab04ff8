import { type Context, defineCommand } from "../../commands/plumbing/command.ts";
import { spend } from "../../commands/plumbing/context.ts";
import { type ControlHandler, handle } from "../../commands/plumbing/control.ts";
import type { Message } from "../../language/message.ts";
import { say } from "../../language/text.ts";
import { UserError } from "../../language/user-error.ts";
import { ensureGuild } from "../../runtime/servers.ts";
import { transact } from "../../runtime/transaction.ts";
import { builtInLevels, levelAfter, soloLevels } from "../built-in-levels.ts";
import { DIFFICULTIES } from "../computer/take-turns.ts";
import { acceptChallenge, awaitedSide, extendLog, letComputerPlay, otherSide, playerId } from "../match.ts";
import { startBattle } from "../rules/play.ts";
import { addMatch, FORGOTTEN, levelsWon, type Match, matchStartedBy } from "../store/battles.ts";
import { duelRecord, duelsPlayed } from "../store/duelists.ts";
import { memberName } from "../text/names.ts";
import { currentMatch, type OwnMatch } from "./access.ts";
import { AGAIN, NEXT_LEVEL } from "./controls.ts";
import { findLevel, LEVEL_OPTION, playableLevel } from "./find-level.ts";
import { changeMatch, pingFor, showMatch } from "./show-match.ts";

type Terms = Pick<
  Match,
  "requestId" | "allyId" | "allyName" | "enemyId" | "enemyName" | "starter" | "difficulty"
>;

export const playBattle = defineCommand({
  name: "play",
  description: say("hexbox-commands.play"),
  public: true,
  options: {
    level: { ...LEVEL_OPTION, description: say("hexbox-commands.play.level") },
    opponent: { type: "user", description: say("hexbox-commands.play.opponent") },
    difficulty: {
      type: "string",
      description: say("hexbox-commands.play.difficulty"),
      choices: DIFFICULTIES,
    },
  },
  async run(context, { level, opponent, difficulty }) {
    const { id, user } = context.request;
    if (opponent?.bot) throw new UserError(say("hexbox-battle.refused.bot"));
    if (opponent?.id === user.id) throw new UserError(say("hexbox-battle.refused.self"));
    if (opponent && difficulty) throw new UserError(say("hexbox-battle.refused.difficulty"));
    const { match, isNew } = start(
      context,
      level ?? (opponent ? nextDuelLevel(context) : firstUnwon(context)),
      {
        requestId: id,
        allyId: user.id,
        allyName: memberName(user),
        enemyId: opponent?.id ?? null,
        enemyName: opponent ? memberName(opponent) : "",
        starter: "ally",
        difficulty: difficulty ?? "normal",
      },
    );
    return { ...(await showMatch(context, match)), followUp: isNew ? pingFor(match, "enemy") : undefined };
  },
});

export const playAgainControls: ControlHandler[] = [
  handle(AGAIN, (context, [id, revision]) => {
    const own = finishedMatch(context, id, revision);
    return own.match.enemyId === null
      ? playComputer(context, own.match, own.match.levelKey)
      : rematch(context, own);
  }),
  handle(NEXT_LEVEL, (context, [id, revision]) => {
    const { match } = finishedMatch(context, id, revision);
    const next = levelAfter(match.levelKey);
    if (match.enemyId !== null || next === undefined) throw new UserError(say("plumbing.unknownControl"));
    return playComputer(context, match, next);
  }),
];

/** Once all are won, the last. */
function firstUnwon({ app, request }: Context): string {
  const won = levelsWon(app.db, request.guildId, request.user.id);
  const keys = soloLevels().map(({ key }) => key);
  return keys.find((key) => !won.has(key)) ?? keys.at(-1) ?? "";
}

/** They take turns, by how many duels the challenger has finished. */
function nextDuelLevel({ app, request }: Context): string {
  const played = duelsPlayed(duelRecord(app.db, request.guildId, request.user.id));
  const levels = builtInLevels().filter(({ isForDuels }) => isForDuels);
  return levels[played % levels.length]?.key ?? "";
}

function finishedMatch(context: Context, id: number, revision: number): OwnMatch {
  const own = currentMatch(context, id, revision, ["over"]);
  if (own.match.stage === "declined") throw new UserError(say("plumbing.unknownControl"));
  return own;
}

/** The new battle takes over the message of the last. */
function playComputer(context: Context, last: Match, levelKey: string): Promise<Message> {
  const { id, revision, allyId, allyName, enemyId, enemyName, starter, difficulty } = last;
  const requestId = `after ${id} ${revision} ${levelKey}`;
  const terms = { requestId, allyId, allyName, enemyId, enemyName, starter, difficulty };
  return showMatch(context, start(context, levelKey, terms).match);
}

/** The result stays, and a challenge with the sides swapped follows it. If both ask, the second accepts. */
async function rematch(context: Context, { match: last, side }: OwnMatch): Promise<Message> {
  if (playerId(last, otherSide(side)) === FORGOTTEN)
    throw new UserError(say("hexbox-battle.refused.rivalGone"));
  const { match, isNew } = start(context, last.levelKey, {
    requestId: `after ${last.id}`,
    allyId: last.enemyId ?? "",
    allyName: last.enemyName,
    enemyId: last.allyId,
    enemyName: last.allyName,
    starter: otherSide(side),
    difficulty: last.difficulty,
  });
  if (!isNew) {
    const isAsked = match.stage === "invited" && awaitedSide(match) === otherSide(side);
    return isAsked ? changeMatch(context, (tx) => acceptChallenge(tx, match)) : showMatch(context, match);
  }
  const [result, challenge] = await Promise.all([showMatch(context, last), showMatch(context, match)]);

  return { ...result, followUp: { ...challenge, pings: [playerId(last, otherSide(side)) ?? ""] } };
}

/** The same `requestId` again gives the battle that it started. */
function start(context: Context, level: string, terms: Terms): { match: Match; isNew: boolean } {
  const { guildId } = context.request;
  spend(context, "picture");
  return transact(context.app, (tx) => {
    const earlier = matchStartedBy(tx, guildId, terms.requestId);
    if (earlier) return { match: earlier, isNew: false };
    const listed = findLevel(context, level);
    const { battle, events } = startBattle(playableLevel(context, listed));
    ensureGuild(tx, guildId);
    const match = addMatch(tx.db, {
      ...terms,
      guildId,
      levelKey: listed.key,
      authorId: listed.authorId,
      stage: terms.enemyId === null ? "begun" : "invited",
      actedAt: { ally: 0, enemy: 0, [terms.starter]: tx.now() },
      battle,
      log: extendLog([], events),
    });
    return { match: letComputerPlay(tx, match), isNew: true };
  });
}
