"""axe-core from the home screen to the review, in both themes, languages and widths."""

import pytest
from playwright.sync_api import expect

from tests.web.positions import Player, address, duel, play_out, play_turn
from tests.web.visitor import DESKTOP, PHONE

LONG_NAME = "W" * 32


@pytest.mark.parametrize(
    ("viewport", "color_scheme", "locale"),
    [(DESKTOP, "light", "en-US"), (PHONE, "dark", "cs-CZ")],
    ids=["wide", "phone"],
)
def test_every_screen_is_accessible(api, visit, viewport, color_scheme, locale):
    game, first, second = duel(api, (LONG_NAME, LONG_NAME), turn_seconds=600)
    waiting = second.create(seats=3, bots=["easy"])
    invitation = Player(api, LONG_NAME).create(seats=2)["invite_code"]
    visitor = visit(token=second.token, viewport=viewport, color_scheme=color_scheme, locale=locale)
    page = visitor.page

    def check(selector):
        expect(page.locator(selector).first).to_be_visible()
        visitor.assert_accessible()

    check(".games li")
    page.locator(".way").nth(3).click()
    check("dialog form")
    visitor.open(f"/#/join/{invitation}")
    check(".lobby form")
    visitor.open(address(waiting))
    check(".invite-code")

    visitor.open(address(game))
    check(".roll-off")
    play_turn(game, first)
    visitor.roll_button.click()
    visitor.dice.first.click()
    page.locator(".option.zero").first.click()
    check(".option.armed")
    page.locator(".option.armed").click()
    expect(visitor.options).to_have_count(0)

    play_out(game, first, second)
    check(".decisions li")


def test_dice_move_only_for_those_who_want_motion(visit):
    page = visit(reduced_motion="no-preference").page
    die = page.locator(".hero .die").first
    expect(die).to_have_css("animation-name", "tumble")
    page.emulate_media(reduced_motion="reduce")
    expect(die).to_have_css("animation-name", "none")
