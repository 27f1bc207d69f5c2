"""The home page's place in the window, and what it offers."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.ui.activities import activities
from tractor_desktop.ui.home.offer import HomeOffer
from tractor_desktop.ui.pages import PagePlace, PageStack
from tractor_desktop.ui.words.game import strength_name
from tractor_desktop.ui.words.translate import translate

if TYPE_CHECKING:
    from tractor_desktop.ui.home.page import HomePage


class HomePlace(PagePlace["HomePage"]):
    def build(self) -> HomePage:
        from tractor_desktop.ui.home.page import HomePage

        stack = self.stack
        links = (
            (translate("Welcome", "Read the rules"), stack.rules_requested.emit),
            (translate("Settings", "Settings"), stack.settings_requested.emit),
        )
        page = HomePage(stack.appearance.deck, links)
        page.closed.connect(stack.show_match)
        return page

    def arrive(self) -> None:
        offers = [activity.offer(self.stack) for activity in activities()]
        self.page.show_offers([*_match_offers(self.stack), *offers])
        self.page.tiles[0].setFocus()


def _match_offers(stack: PageStack) -> list[HomeOffer]:
    log, set_up = stack.profile.game.log, stack.new_match_requested.emit
    if stack.meets_newcomer:
        title = translate("Home", "Play your first match")
        detail = translate("Home", "A short one, with a strong partner and gentle opponents.")
    else:
        title = translate("NewMatch", "New match")
        detail = translate("Home", "Choose the players, the length and the rules.")
    new_match = HomeOffer("new-match", title, detail, set_up)
    if log is None or log.match.winners is not None:
        return [new_match]
    us, other = PERSON.team, log.players[PERSON.after()]
    standing = translate(
        "Home", "Round {number}. Our level: {ours}. Their level: {theirs}.\nThe other team: {team}"
    ).format(
        number=max(log.match.round_number, 1),
        ours=log.match.levels[us].text,
        theirs=log.match.levels[us.other].text,
        team=strength_name(other.bot) if other.bot else other.name,
    )
    title = translate("Home", "Continue the match")
    return [HomeOffer("continue", title, standing, stack.show_match), new_match]
