"""Spoils valid input at random: its bytes, its words, or the values in its JSON."""

import copy
import json
import re

from tractor_desktop.engine.cards import FACES, Rank
from tractor_desktop.engine.rules import OPTIONS

_WORDS = (
    *OPTIONS,
    *("preset", "classic", "modern", "true", "false", "won", "none", "nan", "1e999", "-0"),
    *("", " ", ",", "=", "+", "\n", "\0", "{text}", "%s", "\\", '"', "\ufeff", "\ufe0f", "\ud800"),
    *("♥", "１０", "ß", "İ", "ﷺ", "²", "٣", "😀", "2N", "AN", "1S", "9" * 5000),
    *("0001-01-01T00:00:00+23:59", "2999-12-31T23:59:59-23:59", "1970-01-01", "2026-02-30"),
)
_NUMBERS = (-1, 0, 1, 2, 3, 4, 14, 15, 100, 101, 200, 2**31, 2**63, 2**64, -(2**63) - 1, 10**400)
_VALUES = (None, True, False, 0.5, 2.0, 1e308, -1e18, float("nan"), [], {}, [[]], [None], *_NUMBERS)
_BYTES = (
    *(bytes([byte]) for byte in b'[]{}",:\\\n\r\0\xff\xc3'),
    b"\\ud800",
    b"1e999",
    b"9" * 5000,
)
_ENCODINGS = ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252", "gb18030")
_SEPARATORS = re.compile(r"([ ,=+])")
_LONGEST = 1 << 21


def spoil_bytes(data, rng):
    start = rng.randint(0, len(data))
    end = min(len(data), start + rng.choice((0, 1, 1, 4, 40, 400)))
    match rng.randrange(7):
        case 0:
            return rng.randbytes(rng.choice((0, 1, 4, 100)))
        case 1:
            return data[:start]
        case 2:
            return data.decode(errors="replace").encode(rng.choice(_ENCODINGS), errors="replace")
        case 3:
            middle = _repeated(data[start:end], rng)
        case 4:
            middle = rng.randbytes(rng.randrange(3))
        case _:
            middle = _repeated(rng.choice(_BYTES), rng)
    return data[:start] + middle + data[end:]


def spoil_text(text, rng):
    parts = _SEPARATORS.split(text)
    place, other = rng.randrange(0, len(parts), 2), rng.randrange(0, len(parts), 2)
    match rng.randrange(9):
        case 0:
            del parts[place : place + 2]
        case 1:
            parts[place], parts[other] = parts[other], parts[place]
        case 2:
            parts[place] = parts[other]
        case 3:
            parts[place] = _repeated(rng.choice(_WORDS), rng)
        case 4:
            parts[place] = rng.choice(list(Rank)).text + rng.choice(("", *"SHDCN"))
        case 5:
            return _repeated(text + rng.choice(" ,+"), rng)
        case 6:
            parts[place] += " " + rng.choice(FACES).text
        case _:
            parts[place] = rng.choice(FACES).text
    return "".join(parts)


def spoil_json(value, donor, rng):
    """Return the value with one part changed, perhaps for the same part of another sample."""
    if isinstance(value, dict | list) and value and rng.random() < 0.95:
        key = rng.choice(list(value)) if isinstance(value, dict) else rng.randrange(len(value))
        value = copy.copy(value)
        if rng.random() < 0.05:
            del value[key]
        else:
            value[key] = spoil_json(value[key], _part(donor, key), rng)
        return value
    if rng.random() < 0.25:
        return donor
    if rng.random() < 0.2:
        return rng.choice((*_VALUES, rng.choice(_WORDS), [value], {"preset": value}))
    match value:
        case str():
            return spoil_text(value, rng)
        case bool():
            return not value
        case int():
            return rng.choice((value + 1, value - 1, rng.choice(_NUMBERS)))
        case list() if rng.random() < 0.5:
            return rng.sample(value, rng.randint(0, len(value)))
        case list():
            return _repeated(value, rng)
        case dict():
            return value | {rng.choice(_WORDS): rng.choice(_VALUES)}
    return donor


def _part(donor, key):
    try:
        return donor[key] if isinstance(donor, dict | list) else None
    except (LookupError, TypeError):
        return None


def _repeated(piece, rng):
    """Long inputs are slow to make, so they are rare."""
    (times,) = rng.choices((1, 2, 3, 40, 1000, _LONGEST), (600, 250, 100, 40, 9, 1))
    size = len(json.dumps(piece) if isinstance(piece, list) else piece)
    return piece * max(1, min(times, _LONGEST // max(1, size)))
