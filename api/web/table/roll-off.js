/** The roll-off that chose who starts, with any throws that broke a tie. */

/** @import { Game } from "#api" */
import { t } from "../text/language.js";
import { panel } from "../ui/controls.js";
import { smallDice } from "../ui/die.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { avatar, nameOf } from "../ui/seats.js";

/** @param {number[]} dice */
const sum = (dice) => dice.reduce((total, face) => total + face);

/** @param {Game} game */
export function rollOff(game) {
  const attempts = game.roll_off.map((throws, attempt) => {
    const highest = Math.max(...throws.map(({ dice }) => sum(dice)));
    const isLast = attempt === game.roll_off.length - 1;
    const rows = throws.map(({ seat, dice }) => {
      const starts = isLast && sum(dice) === highest;
      return h(
        "li",
        { class: { own: starts } },
        avatar(game.players[seat]),
        h("span.row-text", h("span.name", nameOf(game.players[seat])), starts && h("span.small", t.rollOff.starts)),
        smallDice(dice),
        h("strong.sum", sum(dice)),
      );
    });
    return [attempt > 0 && h("p.small", icon("repeat"), t.rollOff.tie), h("ul.rows", rows)];
  });
  return panel("roll-off", "flag", t.rollOff.title, attempts);
}
