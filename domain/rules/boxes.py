"""The boxes of all rulesets."""

from domain.word import Word


class Box(Word):
    """A box on a score card. Each ruleset has some of these."""

    ONES = "ones"
    TWOS = "twos"
    THREES = "threes"
    FOURS = "fours"
    FIVES = "fives"
    SIXES = "sixes"
    ONE_PAIR = "one_pair"
    TWO_PAIRS = "two_pairs"
    THREE_OF_A_KIND = "three_of_a_kind"
    FOUR_OF_A_KIND = "four_of_a_kind"
    FULL_HOUSE = "full_house"
    SMALL_STRAIGHT = "small_straight"
    LARGE_STRAIGHT = "large_straight"
    YAHTZEE = "yahtzee"
    YATZY = "yatzy"
    YACHT = "yacht"
    CHANCE = "chance"
    CHOICE = "choice"


class Section(Word):
    """The half of a score card that a box is in."""

    UPPER = "upper"
    LOWER = "lower"


UPPER_BOXES = (Box.ONES, Box.TWOS, Box.THREES, Box.FOURS, Box.FIVES, Box.SIXES)


def upper_box(face: int) -> Box:
    return UPPER_BOXES[face - 1]


def section_of(box: Box) -> Section:
    return Section.UPPER if box in UPPER_BOXES else Section.LOWER
