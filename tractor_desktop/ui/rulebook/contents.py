"""Each section's title and page."""

from __future__ import annotations

from tractor_desktop.engine.rules import Rules
from tractor_desktop.ui.rulebook import after_play, before_play, house_rules, in_play
from tractor_desktop.ui.rulebook.blocks import Block
from tractor_desktop.ui.rulebook.sections import Section
from tractor_desktop.ui.words.translate import translate

_PAGES = {
    Section.OVERVIEW: before_play.overview,
    Section.DECLARING: before_play.declaring,
    Section.RANKING: before_play.ranking,
    Section.TALON: before_play.talon,
    Section.LEADING: in_play.leading,
    Section.FOLLOWING: in_play.following,
    Section.WINNING: in_play.winning,
    Section.THROWS: in_play.throws,
    Section.SCORING: after_play.scoring,
    Section.HOUSE_RULES: house_rules.house_rules,
    Section.PRESETS: after_play.presets,
}


def page_of(section: Section, rules: Rules) -> list[Block]:
    return _PAGES[section](rules)


def section_title(section: Section) -> str:
    return {
        Section.OVERVIEW: translate("RuleBook", "The game in brief"),
        Section.DECLARING: translate("RuleBook", "Dealing and declaring"),
        Section.RANKING: translate("RuleBook", "The order of the cards"),
        Section.TALON: translate("RuleBook", "The talon"),
        Section.LEADING: translate("RuleBook", "Leading"),
        Section.FOLLOWING: translate("RuleBook", "Following"),
        Section.WINNING: translate("RuleBook", "Winning a trick"),
        Section.THROWS: translate("RuleBook", "Throws"),
        Section.SCORING: translate("RuleBook", "Scoring"),
        Section.HOUSE_RULES: translate("RuleBook", "House rules"),
        Section.PRESETS: translate("RuleBook", "The rule sets"),
    }[section]
