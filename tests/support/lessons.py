"""A pupil at the real window."""

from tests.support.table import pump, wait_until
from tractor_desktop.controller.lessons.lesson import Assignment


def wait_for_cue(person):
    """Wait until the lesson shows its next note or task, and return that."""
    page = person.pages.lesson

    def is_shown():
        text = getattr(page.game.cue, "text", None)
        return page.strip.text.text() == text and not page.view.animator.is_moving

    pump()
    wait_until(is_shown, "the lesson's next words")
    return page.game.cue


def do_cue(person, cue):
    """Do what the lesson asks, with the mouse."""
    page = person.pages.lesson
    if not isinstance(cue, Assignment):
        person.push(page.strip.onward)
    elif page.game.can_declare:
        person.push(page.buttons.declare_bar.buttons[cue.answer[0].suit])
    else:
        if not person.selected:
            person.click(cue.answer)
        person.drag_selection()


def cues_of_course(person):
    """Yield each note and task as it is shown, then do it, until the last lesson is over."""
    while not person.pages.lesson.is_over:
        cue = wait_for_cue(person)
        yield cue
        do_cue(person, cue)
