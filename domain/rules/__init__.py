"""The rule book: dice, boxes, rulesets and the score card."""
