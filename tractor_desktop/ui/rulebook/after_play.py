"""The pages on scoring, and on how the rule sets differ."""

from __future__ import annotations

from tractor_desktop.engine.rules import CLASSIC, MODERN, OPTIONS, PRESETS, Preset, Rules
from tractor_desktop.engine.scoring import TAKEOVER_POINTS
from tractor_desktop.ui.rulebook.blocks import Block, Heading, Option, Ruling, Table
from tractor_desktop.ui.rulebook.examples import Examples
from tractor_desktop.ui.rulebook.house_rules import in_force, jack_drop
from tractor_desktop.ui.rulebook.options import defending_explained, option_in_force, option_title
from tractor_desktop.ui.words.game import preset_name, preset_summary
from tractor_desktop.ui.words.joining import labelled
from tractor_desktop.ui.words.translate import translate


def scoring(rules: Rules) -> list[Block]:
    return [
        translate(
            "RuleBook",
            "Only the attackers collect points: those in the tricks they win, the multiplied "
            "talon if they win the last trick, and any penalties for failed throws. The "
            "winners of the round are the next defenders.",
        ),
        Examples(rules).outcomes(),
        Ruling(
            translate(
                "RuleBook",
                "A total below zero counts as zero. The table goes on, with one more level for "
                "every further {step} points.",
            ).format(step=rules.level_step)
        ),
        *in_force("level_step", rules),
        Option("takeover_levels"),
        *(
            []
            if rules.takeover_levels
            else [
                Ruling(
                    translate(
                        "RuleBook",
                        "From 80 to {most} points the teams change roles and nobody goes up.",
                    ).format(most=TAKEOVER_POINTS + rules.level_step - 5)
                )
            ]
        ),
        *(jack_drop(rules) if in_force("jack_drop", rules) else []),
        Heading(translate("RuleBook", "Winning the match")),
        translate(
            "RuleBook",
            "The first team to go beyond A wins. Reaching A is not enough.",
        ),
        Option("must_defend"),
        *([defending_explained()] if rules.must_defend else []),
        Option("start_level"),
    ]


def presets(rules: Rules) -> list[Block]:
    differences = tuple(
        (option_title(option), option_in_force(option, CLASSIC), option_in_force(option, MODERN))
        for option in OPTIONS
        if getattr(CLASSIC, option) != getattr(MODERN, option)
    )
    base = PRESETS[rules.preset]
    changed: list[Block] = [
        Option(name) for name in OPTIONS if getattr(rules, name) != getattr(base, name)
    ]
    if changed:
        changed.insert(0, Heading(translate("RuleBook", "House rules in force")))
    return [
        translate(
            "RuleBook",
            "Classic is this game's default. Any rule set can be the starting point for house "
            "rules, which are chosen with a new match and last until its end.",
        ),
        *(labelled(preset_name(preset), preset_summary(preset)) for preset in Preset),
        *changed,
        Heading(translate("RuleBook", "Where Classic and Modern differ")),
        Table(("", preset_name(Preset.CLASSIC), preset_name(Preset.MODERN)), differences),
    ]
