"""Dice that anyone can check: every throw follows from a seed that was committed to before play."""

import hashlib
import hmac
from collections.abc import Sequence

from domain.rules.dice import DICE, Dice

SEED_BYTES = 32

# 252 is the largest multiple of six in a byte. Using the bytes from there on would favour the low faces.
_UNFAIR_BYTES = bytes(range(252, 256))
_FACE_OF_BYTE = bytes(byte % 6 + 1 for byte in range(256))


def commitment_to(server_seed: bytes) -> str:
    return hashlib.sha256(server_seed).hexdigest()


def throw(server_seed: bytes, client_seeds: Sequence[str], label: str) -> Dice:
    faces, block = b"", 0
    while len(faces) < DICE:
        message = f"{','.join(client_seeds)}|{label}|{block}".encode()
        faces += hmac.digest(server_seed, message, "sha256").translate(_FACE_OF_BYTE, _UNFAIR_BYTES)
        block += 1
    return tuple(faces[:DICE])


def roll_off_label(attempt: int, seat: int) -> str:
    return f"rolloff:{attempt}:{seat}"


def roll_label(seat: int, round_number: int, roll: int) -> str:
    return f"roll:{seat}:{round_number}:{roll}"
