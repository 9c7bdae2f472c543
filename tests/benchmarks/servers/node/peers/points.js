// The peers' rules: the boxes and no more. They have no joker, bonus, options or checkable dice to pay for.

import { BOXES } from "../script.js";

export function pointsFor(box, dice) {
  const face = BOXES.indexOf(box) + 1;
  const count = (wanted) => dice.filter((die) => die === wanted).length;
  if (face <= 6) return face * count(face);
  const total = dice.reduce((sum, die) => sum + die);
  const counts = dice.map(count);
  const most = Math.max(...counts);
  const hasRun = (length) => dice.some((low) => Array.from({ length }, (_, step) => low + step).every(count));
  switch (box) {
    case "three_of_a_kind": return most >= 3 ? total : 0;
    case "four_of_a_kind": return most >= 4 ? total : 0;
    case "full_house": return most === 3 && counts.includes(2) ? 25 : 0;
    case "small_straight": return hasRun(4) ? 30 : 0;
    case "large_straight": return hasRun(5) ? 40 : 0;
    case "yahtzee": return most === 5 ? 50 : 0;
    default: return total;
  }
}
