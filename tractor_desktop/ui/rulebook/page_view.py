"""Sets a page of the rule book as rich text, with its figures drawn in the real cards."""

from __future__ import annotations

from collections.abc import Iterable
from html import escape

from PySide6.QtCore import QPointF, Qt, QUrl
from PySide6.QtGui import QPainter, QPixmap, QTextDocument
from PySide6.QtWidgets import QTextBrowser

from tractor_desktop.engine.cards import Cards
from tractor_desktop.engine.rules import Rules
from tractor_desktop.ui.look.deck import CARD_ASPECT, Deck
from tractor_desktop.ui.look.theme import TextSize, current_theme, font
from tractor_desktop.ui.rulebook.blocks import (
    Block,
    Exhibit,
    Figure,
    Heading,
    Option,
    Ruling,
    Table,
    Verdict,
)
from tractor_desktop.ui.rulebook.options import option_in_force, option_title, presets_that_differ
from tractor_desktop.ui.words.cards import card_names
from tractor_desktop.ui.words.translate import translate

_CARD_HEIGHT = 84
_CARD_WIDTH = round(_CARD_HEIGHT * CARD_ASPECT)
_FAN_STEP = 17
_STACKED_WIDTH = 260
_PAGE_MARGIN = 22
# A verdict is told by its sign as well as its colour.
_SIGNS = {Verdict.NEUTRAL: "", Verdict.GOOD: "✓&nbsp;", Verdict.BAD: "✗&nbsp;"}


class PageView(QTextBrowser):
    def __init__(self, rules: Rules, deck: Deck) -> None:
        super().__init__()
        self._rules = rules
        self._deck = deck
        self.setTabChangesFocus(True)
        self.document().setDocumentMargin(_PAGE_MARGIN)

    def show_page(self, title: str, blocks: Iterable[Block]) -> None:
        self.clear()
        self.document().setDefaultStyleSheet(_style())
        self.setAccessibleName(title)
        self.setHtml(f'<p class="title">{escape(title)}</p>' + "".join(map(self._html, blocks)))

    def _html(self, block: Block) -> str:
        match block:
            case str():
                return f"<p>{escape(block)}</p>"
            case Heading(text):
                return f'<p class="heading">{escape(text)}</p>'
            case Ruling(text):
                mark = escape(translate("RuleBook", "Ruling"))
                return f'<p><span class="ruling">&nbsp;{mark}&nbsp;</span>&nbsp; {escape(text)}</p>'
            case Option(name):
                return self._option(name)
            case Table(header, rows):
                lines = [_cells("th", header), *(_cells("td", row) for row in rows)]
                return _panel("".join(lines), "grid")
            case Figure():
                return self._figure(block)

    def _option(self, name: str) -> str:
        lines = [f"<b>{escape(option_title(name))}</b>", escape(option_in_force(name, self._rules))]
        for aside in presets_that_differ(name, self._rules):
            lines.append(f'<span class="aside">{escape(aside)}</span>')
        return _panel(f'<tr><td class="option">{"<br>".join(lines)}</td></tr>')

    def _figure(self, figure: Figure) -> str:
        width = _STACKED_WIDTH if len(figure.rows) > 1 else 0
        rows = "".join(
            '<table align="center" cellspacing="0"><tr>'
            + "".join(self._exhibit(exhibit, width) for exhibit in row)
            + "</tr></table>"
            for row in figure.rows
        )
        caption = f'<div align="center" class="caption">{escape(figure.caption)}</div>'
        return _panel(f'<tr><td class="figure">{caption}{rows}</td></tr>')

    def _exhibit(self, exhibit: Exhibit, cell_width: int) -> str:
        address = "cards:" + "-".join(card.text for card in exhibit.cards)
        width = _CARD_WIDTH + _FAN_STEP * (len(exhibit.cards) - 1)
        self.document().addResource(
            QTextDocument.ResourceType.ImageResource, QUrl(address), self._fan(exhibit.cards, width)
        )
        names = escape(card_names(exhibit.cards))
        picture = (
            f'<img src="{address}" width="{width}" height="{_CARD_HEIGHT}" '
            f'alt="{names}" title="{names}">'
        )
        words = _SIGNS[exhibit.verdict] + escape(exhibit.caption)
        caption = f'<div class="{exhibit.verdict.name.lower()}">{words}</div>' if words else ""
        fixed = f' width="{cell_width}"' if cell_width else ""
        return f'<td class="exhibit" align="center"{fixed}>{picture}{caption}</td>'

    def _fan(self, cards: Cards, width: int) -> QPixmap:
        ratio = self.devicePixelRatioF()
        fan = QPixmap(round(width * ratio), round(_CARD_HEIGHT * ratio))
        fan.setDevicePixelRatio(ratio)
        fan.fill(Qt.GlobalColor.transparent)
        with QPainter(fan) as painter:
            for place, card in enumerate(cards):
                face = self._deck.face(card, _CARD_HEIGHT, ratio)
                painter.drawPixmap(QPointF(place * _FAN_STEP, 0), face)
        return fan


def _panel(rows: str, kind: str = "panel") -> str:
    # At the full width, a border's last pixel would bring on a scroll bar.
    return f'<table class="{kind}" width="99.5%" cellspacing="0">{rows}</table>'


def _cells(tag: str, texts: Iterable[str]) -> str:
    cells = (f'<{tag} class="cell" align="left">{escape(text)}</{tag}>' for text in texts)
    return f"<tr>{''.join(cells)}</tr>"


def _style() -> str:
    theme = current_theme()
    sizes = TextSize.TITLE, TextSize.HEADING, TextSize.SMALL
    title, heading, small = (font(size).pixelSize() for size in sizes)
    return f"""
        p {{ margin: 8px 0; line-height: 118%; }}
        .title {{ font-size: {title}px; font-weight: 600; margin-top: 0; }}
        .heading {{ font-size: {heading}px; font-weight: 600; margin-top: 18px; }}
        .ruling {{
            font-size: {small}px; font-weight: 600;
            background: {theme.gold}; color: {theme.on_gold};
        }}
        .panel, .grid {{ margin: 6px 0; }}
        .grid {{ border-collapse: collapse; }}
        .cell {{ padding: 5px 8px; border-bottom: 1px solid {theme.border}; }}
        .option {{ background: {theme.hover}; padding: 10px 14px; }}
        .aside {{ color: {theme.muted}; }}
        .figure {{ background: {theme.felt}; padding: 10px 4px 6px 4px; }}
        .caption {{ color: {theme.on_felt}; }}
        .exhibit {{ padding: 8px 4px 2px 4px; }}
        .neutral, .good, .bad {{ font-size: {small}px; margin-top: 4px; }}
        .neutral {{ color: {theme.on_felt}; }}
        .good {{ color: {theme.gold}; font-weight: 600; }}
        .bad {{ color: {theme.danger_on_felt}; font-weight: 600; }}
    """
