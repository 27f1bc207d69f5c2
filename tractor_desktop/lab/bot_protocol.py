"""The bot protocol: a seat's view as one line of JSON, and the cards that answer it."""

from __future__ import annotations

import codecs
from collections.abc import Iterator
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from tractor_desktop.ai.player import Player
from tractor_desktop.engine.cards import Cards, Rank, read_cards, read_rank, write_cards
from tractor_desktop.engine.declaring import Declaration
from tractor_desktop.engine.rules import read_rules, write_rules
from tractor_desktop.engine.seats import Seat
from tractor_desktop.engine.tricks import Played, Trick
from tractor_desktop.engine.trump import read_trump
from tractor_desktop.engine.view import Phase, SeatView
from tractor_desktop.lab.view_check import check_view

MAX_SEED = 2**63 - 1
# Further from zero than a round of nothing but failed throws could take the total.
_MAX_POINTS = 10_000

_Ask = Literal["declare", "bury", "overcall", "play"]
_ASKS: dict[Phase, _Ask] = {
    Phase.DRAWING: "declare",
    Phase.LAST_CALL: "declare",
    Phase.BURYING: "bury",
    Phase.OVERCALLING: "overcall",
    Phase.PLAYING: "play",
}
_PHASES = {ask: phase for phase, ask in _ASKS.items()}


class _Shown(Struct, omit_defaults=True):
    seat: Seat
    cards: str
    attempted: str | None = None


class _SeenDeclaration(Struct, omit_defaults=True):
    seat: Seat
    cards: str
    takes_talon: bool = False
    talon: str | None = None


class _Request(Struct, kw_only=True):
    ask: _Ask
    rules: str | dict[str, object]
    seed: Annotated[int, Meta(ge=0, le=MAX_SEED)] = 0
    seat: Seat
    levels: tuple[str | int, str | int]
    rank: str | int
    trump: str | None = None
    starter: Seat | None = None
    hand: str
    declarations: tuple[_SeenDeclaration, ...] = ()
    last_call: bool = False
    exposed: str | None = None
    buried: str | None = None
    points: Annotated[int, Meta(ge=-_MAX_POINTS, le=_MAX_POINTS)] = 0
    tricks: tuple[tuple[_Shown, ...], ...] = ()


class _Reply(Struct):
    cards: str | None = None
    error: object = None


_REQUESTS = msgspec.json.Decoder(_Request)
_REPLIES = msgspec.json.Decoder(_Reply)


def write_request(view: SeatView, seed: int) -> bytes:
    """Return the line, without its ending, that asks a bot to decide."""
    tricks = (*view.tricks, view.trick) if view.phase is Phase.PLAYING else ()
    request = _Request(
        ask=_ASKS[view.phase],
        rules=write_rules(view.rules),
        seed=seed,
        seat=view.seat,
        levels=(view.levels[0].text, view.levels[1].text),
        rank=view.rank.text,
        trump=view.trump.text if view.trump else None,
        starter=view.starter,
        hand=write_cards(view.hand),
        declarations=tuple(_write_declarations(view)),
        last_call=view.phase is Phase.LAST_CALL,
        exposed=write_cards(view.exposed),
        buried=write_cards(view.buried) if view.buried else None,
        points=view.points,
        tricks=tuple(tuple(map(_write_played, trick)) for trick in tricks),
    )
    return msgspec.json.encode(request)


def read_request(line: bytes) -> tuple[SeatView, int]:
    """Return the view and the seed, or raise ``ValueError`` if no round could have led to them."""
    request = _REQUESTS.decode(line)
    rules = read_rules(request.rules)
    declaring = Phase.LAST_CALL if request.last_call else Phase.DRAWING
    tricks: list[Trick] = [tuple(map(_read_played, trick)) for trick in request.tricks]
    view = SeatView(
        rules=rules,
        seat=request.seat,
        phase=declaring if request.ask == "declare" else _PHASES[request.ask],
        levels=(_read_rank(request.levels[0]), _read_rank(request.levels[1])),
        rank=_read_rank(request.rank),
        hand=read_cards(request.hand),
        trump=None if request.trump is None else read_trump(request.trump, rules),
        starter=request.starter,
        declarations=tuple(
            Declaration(d.seat, read_cards(d.cards), d.takes_talon) for d in request.declarations
        ),
        exposed=read_cards(request.exposed or ""),
        buried=read_cards(request.buried or "") or None,
        points=request.points,
        tricks=tuple(tricks[:-1]),
        trick=tricks[-1] if tricks else (),
        handovers=tuple(
            read_cards(d.talon or "") or None for d in request.declarations if d.takes_talon
        ),
    )
    check_view(view)
    return view, request.seed


def answer_request(player: Player, line: bytes) -> dict[str, object]:
    view, seed = read_request(line)
    try:
        return {"cards": write_cards(player.decide(view, seed))}
    except Exception as error:
        # The host is waiting for a line, whatever has gone wrong.
        raise ValueError(f"the player could not decide: {error!r}") from error


def read_reply(line: bytes) -> Cards:
    """Return a bot's cards, or raise ``ValueError`` if it answered anything else."""
    try:
        reply = _REPLIES.decode(line.removeprefix(codecs.BOM_UTF8))
    except (msgspec.MsgspecError, UnicodeError, RecursionError):
        reply = _Reply()
    if reply.error is not None:
        raise ValueError(f"it answered with the error {reply.error!r:.200}")
    if reply.cards is None:
        raise ValueError(f"it wrote {line.decode(errors='replace').strip()!r:.60} for a reply")
    return read_cards(reply.cards)


def _read_rank(rank: str | int) -> Rank:
    return read_rank(str(rank))


def _write_declarations(view: SeatView) -> Iterator[_SeenDeclaration]:
    handovers = iter(view.handovers)
    for shown in view.declarations:
        taken = next(handovers) if shown.takes_talon else None
        talon = write_cards(taken) if taken else None
        yield _SeenDeclaration(shown.seat, write_cards(shown.cards), shown.takes_talon, talon)


def _write_played(played: Played) -> _Shown:
    attempted = write_cards(played.attempted) if played.attempted else None
    return _Shown(played.seat, write_cards(played.cards), attempted)


def _read_played(shown: _Shown) -> Played:
    return Played(shown.seat, read_cards(shown.cards), read_cards(shown.attempted or "") or None)
