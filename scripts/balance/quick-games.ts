// The reports on quick games.
import { type ComputerLevel, chooseAtLevel } from "../../src/computer/levels/index.ts";
import { type Random, seededRandom, shuffled } from "../../src/computer/random.ts";
import { decide } from "../../src/game/decide.ts";
import { beginDraft, turnsLeft } from "../../src/game/draft.ts";
import type { Action, Intent, Move } from "../../src/game/entry.ts";
import { legalMoves } from "../../src/game/legal.ts";
import { applyMove } from "../../src/game/move.ts";
import { POWERUPS } from "../../src/game/powerups/index.ts";
import { dueCalm, QUICK_ROUNDS, quickOpening, SEATS } from "../../src/game/quick.ts";
import { nextPlayer } from "../../src/game/rounds.ts";
import { findLiving, leaderboard, NEW_SEASON, type Player, type State } from "../../src/game/state.ts";
import { mean, table, winsWithRange } from "./figures.ts";
import { FIRST_SEED } from "./season.ts";

type Skill = ComputerLevel | "random";

const INTENTS: Intent[] = [
  { verb: "claim" },
  { verb: "attack" },
  { verb: "defend" },
  ...POWERUPS.flatMap((kind): Intent[] => [
    { verb: "buy", kind },
    { verb: "use", kind },
  ]),
];

/** Picks a sort of move by chance, with attacks favoured so that it is no pushover, and then any move of that sort. */
function randomMoves(state: State, player: string, random: Random): Move[] {
  let draft = beginDraft(state, findLiving(state, player) as Player, 0);
  for (let tries = 0; turnsLeft(draft) > 0 && tries < 30; tries++) {
    const intent: Intent = random() < 0.25 ? { verb: "attack" } : (shuffled(INTENTS, random)[0] as Intent);
    const [move] = shuffled(legalMoves(draft, intent), random);
    if (move) draft = applyMove(draft, move);
  }
  return [...draft.moves];
}

interface Game {
  /** Players go by their place in the first round, counted from 0. This gives each one's block. */
  blocks: number[];
  winners: number[];
  leadChanges: number;
  powerups: number;
}

function playGame(skills: readonly Skill[], random: Random): Game {
  const blocks = shuffled(
    skills.map((_, seat) => seat + 1),
    random,
  );
  let state = NEW_SEASON;
  const play = (action: Action): void => {
    const outcome = decide(state, action, 0);
    if ("refusal" in outcome) throw new Error(outcome.refusal.code);
    state = outcome.state;
  };
  quickOpening(Object.keys(skills), blocks, QUICK_ROUNDS).forEach(play);
  let [leader, leadChanges, powerups] = ["", -1, 0];
  for (let player = nextPlayer(state); player !== undefined; player = nextPlayer(state)) {
    const calm = dueCalm(state);
    if (calm) play(calm);
    const skill = skills[Number(player)] as Skill;
    const { moves } =
      skill === "random"
        ? { moves: randomMoves(state, player, random) }
        : (chooseAtLevel(skill, state, player, { now: 0, endsAt: null }, random) as { moves: Move[] });
    play({ type: "remix", player, moves });
    powerups += moves.filter(({ verb }) => verb === "use").length;
    const first = leaderboard(state)[0]?.id ?? "";
    if (state.round.waiting.length === 0 && first !== leader)
      [leader, leadChanges] = [first, leadChanges + 1];
  }
  const winners = leaderboard(state).flatMap(({ id, rank }) => (rank === 1 ? Number(id) : []));
  return { blocks, winners, leadChanges, powerups };
}

function playGames(count: number, skillsIn: (game: number) => Skill[]): Game[] {
  return Array.from({ length: count }, (_, game) =>
    playGame(skillsIn(game), seededRandom(FIRST_SEED + game)),
  );
}

/** A tie is shared. */
function winsOf(games: readonly Game[], placeIn: (game: Game, index: number) => number): number {
  const shares = games.map((game, index) =>
    game.winners.includes(placeIn(game, index)) ? 1 / game.winners.length : 0,
  );
  return mean(shares) * games.length;
}

/** Whether a block, or a place in the first round, wins more than its share among equal players. */
export function quickSeats(count: number): string {
  const rows = SEATS.flatMap((seats) =>
    (["normal", "hard"] as const).map((level) => {
      const games = playGames(count, () => Array(seats).fill(level));
      const each = Array.from({ length: seats }, (_, index) => index);
      const byPlace = each.map((place) => winsOf(games, () => place) / count);
      const byBlock = each.map((block) => winsOf(games, ({ blocks }) => blocks.indexOf(block + 1)) / count);
      return [
        `${seats} \`${level}\``,
        ...[byPlace, byBlock].map((shares) => shares.map((share) => Math.round(100 * share)).join(", ")),
        (Math.max(...byPlace, ...byBlock) * seats).toFixed(2),
        Math.round((100 * games.filter(({ winners }) => winners.length > 1).length) / count),
        mean(games.map(({ leadChanges }) => leadChanges)).toFixed(1),
        (mean(games.map(({ powerups }) => powerups)) / seats).toFixed(1),
      ];
    }),
  );
  return table(
    ["Table", "Wins by place", "Wins by block", "Most, in shares", "Ties", "Lead changes", "Powerups each"],
    rows,
  );
}

const MATCHES = [
  ["hard", "random"],
  ["normal", "random"],
  ["hard", "normal"],
] as const;

/** One better player, who takes each place in turn. */
export function quickSkill(count: number): string {
  const rows = MATCHES.map(([one, crowd]) => [
    `\`${one}\` among ${crowd}`,
    ...SEATS.map((seats) => {
      const games = playGames(count, (game) =>
        Array(seats)
          .fill(crowd)
          .with(game % seats, one),
      );
      return winsWithRange(
        winsOf(games, (_, game) => game % seats),
        count,
      );
    }),
  ]);
  return table(["Wins in 100", ...SEATS.map((seats) => `${seats} players`)], rows);
}
