"""Players' names, the only free text in the system."""

import unicodedata

from domain.refusals import invalid

MAX_NAME_LENGTH = 32

# Joiners stay allowed, because Persian, Indic scripts and many emoji need them.
_DIRECTION_CONTROLS = frozenset("\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_CONTROL_CATEGORIES = ("Cc", "Cs", "Zl", "Zp")
_BLANK_LETTERS = frozenset("\u115f\u1160\u2800\u3164\uffa0")
# Copying from a chat or a page brings zero-width spaces along.
_PADDING = "\u200b\u2060" + "".join(filter(str.isspace, map(chr, range(0x3001))))

_MOODS = (
    *("Brave", "Bright", "Calm", "Clever", "Cosy", "Daring", "Eager", "Gentle"),
    *("Happy", "Jolly", "Kind", "Lucky", "Merry", "Nimble", "Sunny", "Swift"),
)
_ANIMALS = (
    *("Badger", "Dolphin", "Falcon", "Fox", "Gecko", "Hedgehog", "Koala", "Llama"),
    *("Lynx", "Otter", "Owl", "Panda", "Penguin", "Puffin", "Tiger", "Turtle"),
)


def clean_name(typed: str) -> str:
    name = unicodedata.normalize("NFC", typed.replace("\ufeff", "").strip(_PADDING))
    for letter in name:
        if letter in _DIRECTION_CONTROLS or unicodedata.category(letter) in _CONTROL_CATEGORIES:
            raise invalid("name", f"Remove the control character U+{ord(letter):04X}.")
    if not any(map(_is_visible, name)):
        raise invalid("name", "A name needs at least one visible character.")
    if len(name) > MAX_NAME_LENGTH:
        raise invalid("name", f"A name has at most {MAX_NAME_LENGTH} characters, and this one has {len(name)}.")
    return name


def friendly_name(entropy: bytes) -> str:
    return f"{_MOODS[entropy[0] % len(_MOODS)]} {_ANIMALS[entropy[1] % len(_ANIMALS)]}"


def _is_visible(letter: str) -> bool:
    return unicodedata.category(letter) not in ("Cf", "Zs", "Mn", "Me") and letter not in _BLANK_LETTERS
