"""Drills as a player meets them."""

from tests.support.table import pump, wait_until


def wait_for_drill(person):
    page = person.pages.drills
    wait_until(lambda: page.model.review and not page.model.study.inquiry.awaited, "the drill")
    wait_until(lambda: not page.view.animator.is_moving, "the cards")
    pump()
    return page


def answer_drill(person, cards):
    page = wait_for_drill(person)
    layer, row = page.view.cards, list(page.view.cards.row)
    for card in cards:
        held = row.pop(next(n for n, each in enumerate(row) if each.card is card))
        person.click_at(page.view.viewport().mapTo(person.window, layer.grip(held).toPoint()))
    person.push(page.panel.main)
    wait_for_drill(person)
