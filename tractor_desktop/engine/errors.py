"""Input that cannot be read, as opposed to a move that is against the rules."""

from enum import StrEnum


class Misreading(StrEnum):
    """Why some text is unreadable. The value is the English message."""

    CARD = "{text} is not a card"
    RANK = "{text} is not a rank from 2 to A"
    TRUMP = "{text} is not a trump such as 7C or 10N"
    PRESET = "{text} is not a preset; choose classic, modern, chaodipi or changzhu"
    OPTION = "{text} is not a rule option"
    OPTION_VALUE = "{text} is not a value of the option {option}"
    NO_JACK_LEVEL = "jack_drop needs a round at level J, which start_level {text} is above"


class UnreadableError(ValueError):
    """Text that names no card, trump or rule."""

    _QUOTED_LENGTH = 40

    def __init__(self, cause: Misreading, text: object, option: str = "") -> None:
        self.cause = cause
        self.text = repr(str(text)[: self._QUOTED_LENGTH])
        self.option = option
        super().__init__(cause.value.format(text=self.text, option=option))
