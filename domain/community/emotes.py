"""All that players can say to each other. There is no free text, because children play."""

from domain.word import Word


class Emote(Word):
    """A friendly phrase, which each client shows in its own language."""

    HELLO = "hello"
    GOOD_LUCK = "good_luck"
    NICE = "nice"
    WOW = "wow"
    OOPS = "oops"
    THANKS = "thanks"
    GOOD_GAME = "good_game"
