// Prints the quick games' table of docs/balance.md: npx tsx scripts/balance/quick-games.ts [GAMES]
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

/** Attacks in three turns of four, so that it is no pushover; otherwise does anything legal. */
function randomMoves(state: State, player: string, random: Random): Move[] {
  let draft = beginDraft(state, findLiving(state, player) as Player, 0);
  for (let tries = 0; turnsLeft(draft) > 0 && tries < 30; tries++) {
    const intent: Intent = random() < 0.25 ? { verb: "attack" } : (shuffled(INTENTS, random)[0] as Intent);
    const [move] = shuffled(legalMoves(draft, intent), random);
    if (move) draft = applyMove(draft, move);
  }
  return [...draft.moves];
}

/** Players are named by their place in the first round, and `blocks` gives each one's block. */
function playGame(skills: readonly Skill[], random: Random) {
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

const games = Number(process.argv[2] ?? 1000);
const percent = (wins: number): number => Math.round((100 * wins) / games);

console.log(
  "| Players | Level | Wins by place in the first round | Wins by block | Most, in shares | Lead changes | Powerups each |",
);
for (const seats of SEATS) {
  for (const level of ["normal", "hard"] as const) {
    const [byPlace, byBlock] = [Array(seats).fill(0), Array(seats).fill(0)];
    let [changes, used] = [0, 0];
    for (let seed = 1; seed <= games; seed++) {
      const { blocks, winners, leadChanges, powerups } = playGame(
        Array(seats).fill(level),
        seededRandom(seed),
      );
      for (const place of winners) {
        byPlace[place] += 1 / winners.length;
        byBlock[(blocks[place] as number) - 1] += 1 / winners.length;
      }
      changes += leadChanges;
      used += powerups / seats;
    }
    const most = (Math.max(...byPlace, ...byBlock) * seats) / games;
    const wins = [byPlace, byBlock].map((each) => each.map(percent).join(", "));
    console.log(
      `| ${[seats, level, ...wins, most.toFixed(2), (changes / games).toFixed(1), (used / games).toFixed(1)].join(" | ")} |`,
    );
  }
}

console.log("\n| Players | One player | Among | Wins in 100 |");
for (const seats of SEATS) {
  for (const [one, crowd] of [
    ["hard", "random"],
    ["normal", "random"],
    ["hard", "normal"],
    ["normal", "easy"],
  ] as const) {
    let wins = 0;
    for (let seed = 1; seed <= games; seed++) {
      const place = seed % seats;
      const { winners } = playGame(Array(seats).fill(crowd).with(place, one), seededRandom(seed));
      if (winners.includes(place)) wins += 1 / winners.length;
    }
    console.log(`| ${seats} | ${one} | ${crowd} | ${percent(wins)} |`);
  }
}
