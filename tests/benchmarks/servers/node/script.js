// The game that every table plays: two players, and each turn three rolls and then the first open box.

export const BOXES = [
  "ones", "twos", "threes", "fours", "fives", "sixes",
  "three_of_a_kind", "four_of_a_kind", "full_house", "small_straight", "large_straight", "yahtzee", "chance",
];

const MOVES_PER_TURN = 4;

/** Move `number`, from 0. `player` is 0 for whoever began, and a move has either a `hold` or a `box`. */
export function moveAt(number) {
  const turn = Math.floor(number / MOVES_PER_TURN);
  const step = number % MOVES_PER_TURN;
  const player = turn % 2;
  if (step === MOVES_PER_TURN - 1) return { player, box: BOXES[Math.floor(turn / 2)] };
  return { player, hold: [step > 0, step > 0, false, false, false] };
}
