"""A reader as the fuzzer sees it."""

import json
from collections.abc import Callable
from dataclasses import dataclass

from tests.benchmarks.fuzz.mutation import spoil_bytes, spoil_json, spoil_text

_LONGEST_REFUSAL = 500


@dataclass(frozen=True)
class Target:
    name: str
    groups: list[list]
    """Valid samples, as text or as JSON values, each group of one form."""
    read: Callable[[bytes], bool]
    patience: float = 1
    """How many times the usual processor time an input may take."""

    def case(self, rng):
        group = rng.choice(self.groups)
        value, changes = rng.choice(group), rng.choice((1, 1, 1, 2, 3, 6))
        byte_changes = rng.randint(1, changes) if rng.random() < 0.25 else 0
        is_text = isinstance(value, str)
        for _ in range(changes - byte_changes):
            value = spoil_text(value, rng) if is_text else spoil_json(value, rng.choice(group), rng)
        text = value if is_text else json.dumps(value, ensure_ascii=rng.random() < 0.5)
        data = text.encode(errors="surrogatepass")
        for _ in range(byte_changes):
            data = spoil_bytes(data, rng)
        return data


def refused(message):
    assert 0 < len(message) <= _LONGEST_REFUSAL, f"a refusal of {len(message)} characters"
    return False
