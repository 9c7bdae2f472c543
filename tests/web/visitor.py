"""A person at the page, who finds things by their roles and words."""

import json
import re
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

SERVER_SETTINGS = {"YAHTZEE_RATE_LIMITS": "off", "YAHTZEE_BOT_DELAY_MS": 0}
PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1280, "height": 800}
# The browser resolves it to loopback, yet treats it as it treats a plain-http address in a home network.
LAN_NAME = "family.test"
AXE = Path(__file__).parents[1] / "node/node_modules/axe-core/axe.min.js"


class Visitor:
    def __init__(self, browser, url, token=None, **options):
        saved = [{"name": "yahtzee.token", "value": json.dumps(token)}] if token else []
        defaults = {"viewport": DESKTOP, "locale": "en-US", "reduced_motion": "reduce"}
        storage = {"cookies": [], "origins": [{"origin": url, "localStorage": saved}]} if token else None
        self.page = browser.new_context(base_url=url, storage_state=storage, **defaults | options).new_page()
        self.errors = []
        self.page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        self.page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        self.headline = self.page.locator("h1")
        self.dice = self.page.locator("button.die-slot")
        self.options = self.page.locator("button.option")
        self.roll_button = self.page.locator("button.roll")
        self.announcements = self.page.get_by_role("log")

    @property
    def game_id(self):
        expect(self.page).to_have_url(re.compile("#/games/"))
        return self.page.url.rpartition("/")[2]

    @property
    def faces(self):
        return [int(label[-1]) for label in self.dice.locator(".unseen").all_text_contents()]

    def open(self, path):
        self.page.goto(path)

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def click(self, name):
        self.button(name).click()

    def sees(self, text):
        expect(self.page.locator("#app").get_by_text(text).filter(visible=True).first).to_be_visible()

    def has_rolls_left(self, count):
        expect(self.roll_button).to_contain_text(re.compile(f"{count} rolls? left"))

    def play_turn(self):
        """Rolls once and takes the first open box."""
        self.roll_button.click()
        option = self.options.first
        is_zero = option.inner_text() == "0"
        option.click(click_count=2 if is_zero else 1)
        expect(self.options).to_have_count(0)

    @contextmanager
    def tolerating(self, pattern):
        """Chromium itself logs each failed connection and each 4xx, whatever the page makes of them."""
        earlier = len(self.errors)
        yield
        self.errors[earlier:] = [error for error in self.errors[earlier:] if not re.search(pattern, error)]

    def assert_accessible(self):
        """axe-core finds nothing of any impact, and nothing is wider than the screen."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text())
        found = self.page.evaluate("axe.run({preload: false, resultTypes: ['violations']})")["violations"]
        faults = [f"{rule['id']}: {node['html']}\n{node['failureSummary']}" for rule in found for node in rule["nodes"]]
        assert not faults, "\n".join(faults)
        width = self.page.evaluate("document.documentElement.scrollWidth")
        assert width <= self.page.viewport_size["width"], f"The page is {width} pixels wide"
