"""Where the coach's sums are done."""

from typing import Protocol

from domain.coach.questions import AdviceQuestion, BotQuestion, OutlookQuestion, ReviewQuestion
from domain.coach.reports import Advice, Outlook, Review
from domain.rules.boxes import Box
from domain.rules.dice import Hold


class Analyst(Protocol):
    """Works off the event loop, and waits for a table that is being built.

    Each kind of question has a bounded queue of its own. One that is full raises `Unavailable`.
    """

    async def choose(self, question: BotQuestion) -> Hold | Box: ...

    async def advise(self, question: AdviceQuestion) -> Advice: ...

    async def outlook(self, question: OutlookQuestion) -> Outlook: ...

    async def review(self, question: ReviewQuestion) -> Review: ...
