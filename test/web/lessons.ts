export const awaitTurn = (board, round) => board.sees(`Round ${round} of 12Your turn`, ".turn");

/** Plays the local game's first rounds by Show me and Publish. */
export async function followLessons(board, rounds, from = 1) {
  for (let round = from; round <= rounds; round++) {
    await awaitTurn(board, round);
    for (let turn = 0; turn < 3; turn++) await board.press("Show me");
    await board.press("Publish");
  }
}
