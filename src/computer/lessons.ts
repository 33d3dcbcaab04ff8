import { type Draft, drafter, turnsLeft } from "../game/draft.ts";
import type { Move } from "../game/entry.ts";
import { POWERUP_RULES, POWERUPS } from "../game/powerups/index.ts";
import { writeTarget } from "../game/record/write.ts";
import { comingRound, hasRounds, nextPlayer } from "../game/rounds.ts";
import type { State } from "../game/state.ts";
import { say, type Text } from "../language/text.ts";
import { powerupFacts } from "../text/powerups.ts";
import { bestMoves, bestTakes, rankMoves } from "./ranking.ts";

/** One sentence, and the legal move that does what it asks. */
export interface Lesson {
  text: Text;
  move?: Move;
}

const LESSONS = [landLesson, towerLesson, powerupLesson];

/** Whether the coming round has a lesson with moves to make. */
export function isTeaching(state: State): boolean {
  return hasRounds(state) && comingRound(state).number <= LESSONS.length;
}

/** What a newcomer is told next, on their turn in a game's first rounds. `draft` is laid on `state`. */
export function nextLesson(state: State, draft: Draft): Lesson | undefined {
  if (nextPlayer(state) !== draft.player) return undefined;
  const { number } = comingRound(state);
  const teach = LESSONS[number - 1];
  if (!teach) {
    const isFarewell = number === LESSONS.length + 1 && draft.moves.length === 0;
    return isFarewell ? { text: say("lessons.done", { rounds: state.settings.rounds }) } : undefined;
  }
  if (turnsLeft(draft) <= 0) return { text: say(number === 1 ? "lessons.publish" : "lessons.ready") };
  return teach(draft) ?? taking(draft, (tile) => say("lessons.more", { tile }));
}

function taking(draft: Draft, word: (tile: string) => Text): Lesson | undefined {
  const [move] = bestTakes(draft);
  return move && { text: word(writeTarget(move)), move };
}

function landLesson(draft: Draft): Lesson | undefined {
  const { moves, events, turns } = draft;
  if (!events.some(({ type }) => type === "taken"))
    return taking(draft, (tile) => say("lessons.land", { tile }));
  if (moves.length === 1)
    return taking(draft, (tile) => say("lessons.points", { tile, points: drafter(draft).points }));
  return turnsLeft(draft) === 1
    ? taking(draft, (tile) => say("lessons.lastTurn", { tile, turns }))
    : undefined;
}

function towerLesson(draft: Draft): Lesson | undefined {
  if (draft.moves.at(-1)?.verb === "defend")
    return taking(draft, (tile) => say("lessons.towerBuilt", { tile }));
  if (draft.moves.some(({ verb }) => verb === "defend")) return undefined;
  const [move] = bestMoves(draft, { verb: "defend" });
  return move && { text: say("lessons.tower", { tile: writeTarget(move) }), move };
}

function powerupLesson(draft: Draft): Lesson | undefined {
  if (draft.moves.at(-1)?.verb === "use")
    return taking(draft, (tile) => say("lessons.powerupFired", { tile }));
  // A powerup that takes land shows best what they are for.
  const strikes = POWERUPS.filter((kind) => "depth" in POWERUP_RULES[kind].effect);
  const uses = strikes.flatMap((kind) => bestMoves(draft, { verb: "use", kind }).slice(0, 1));
  const [move] = rankMoves(draft, uses);
  return move?.verb === "use" ? { text: say("lessons.powerup", powerupFacts(move.kind)), move } : undefined;
}
