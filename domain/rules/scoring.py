"""What five dice may score on a card, extra Yahtzees included. The game, referee, solver and verifier all ask here."""

from domain.refusals import Code, Refusal, invalid
from domain.rules.boxes import UPPER_BOXES, Box, upper_box
from domain.rules.card import Boxes, Card, add_up
from domain.rules.dice import Dice, all_alike
from domain.rules.house_rules import Joker, Rules
from domain.rules.rulesets import FIVE_ALIKE_POINTS, JOKER_POINTS, SHEETS, plain_points


def options(rules: Rules, boxes: Boxes, dice: Dice) -> dict[Box, int]:
    """Exactly the boxes that may be scored now, in card order, with their points."""
    points = plain_points(rules.ruleset, dice)
    open_boxes = {box: points[box] for box, filled in boxes.items() if filled is None}
    return _as_joker(rules, open_boxes, dice[0]) if is_joker(rules, boxes, dice) else open_boxes


def is_joker(rules: Rules, boxes: Boxes, dice: Dice) -> bool:
    return all_alike(dice) and rules.joker is not Joker.NONE and boxes.get(Box.YAHTZEE) is not None


def earns_chip(rules: Rules, boxes: Boxes, dice: Dice) -> bool:
    return all_alike(dice) and rules.extra_yahtzee_bonus > 0 and boxes.get(Box.YAHTZEE) == FIVE_ALIKE_POINTS


def _as_joker(rules: Rules, open_boxes: dict[Box, int], face: int) -> dict[Box, int]:
    own = upper_box(face)
    if own in open_boxes:
        return {own: open_boxes[own]} if rules.joker is Joker.FORCED else open_boxes
    paid = {box: JOKER_POINTS.get(box, points) for box, points in open_boxes.items()}
    lower = {box: points for box, points in paid.items() if box not in UPPER_BOXES}
    return lower if lower and rules.joker is Joker.FORCED else paid


def fill(rules: Rules, card: Card, dice: Dice, box: Box) -> Card:
    allowed = options(rules, card.boxes, dice)
    if box not in allowed:
        require_box(rules, box, field="box")
        instead = f"Choose one of: {', '.join(allowed)}."
        if card.boxes[box] is not None:
            raise Refusal(Code.BOX_FILLED, f"{box} is already filled. {instead}")
        raise Refusal(Code.JOKER_FORBIDS_BOX, f"An extra Yahtzee can't go in {box} now. {instead}")
    return add_up(rules, {**card.boxes, box: allowed[box]}, card.bonus_chips + earns_chip(rules, card.boxes, dice))


def require_box(rules: Rules, box: Box, field: str) -> None:
    boxes = SHEETS[rules.ruleset].boxes
    if box not in boxes:
        raise invalid(field, f"{rules.ruleset} has no box {box}. Its boxes are: {', '.join(boxes)}.")
