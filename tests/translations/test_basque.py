import re
import shutil
import subprocess

from tests.support.catalogues import read_catalogue
from tests.support.needs import do_without
from tools.translations import FOLDER, ROOT

TEXTS = [
    form
    for name in ("tractor_eu.ts", "qt_eu.ts", "forms_eu.ts")
    for message in read_catalogue(FOLDER / name)
    for form in message.forms
    if "date format" not in message.note
]
NOT_PROSE = re.compile(r"```.*?```|`[^`]*`|\]\([^)]*\)|<[^>]*>|\{[^}]*\}|%[n\d]|\d\w*", re.DOTALL)
WORD = re.compile(r"[^\W\d_]{2,}")


def misspelt(words):
    """Ask Debian's hunspell-eu. It takes seconds to load, so ask only once."""
    if shutil.which("hunspell"):
        run = subprocess.run(
            ["hunspell", "-d", "eu", "-i", "UTF-8", "-l"],
            input="\n".join(words),
            capture_output=True,
            encoding="utf-8",
        )
        if run.returncode == 0:
            return set(run.stdout.split())
    return do_without("hunspell and hunspell-eu")


def test_the_spelling_passes_hunspell():
    readme = (ROOT / "README.eu.md").read_text(encoding="utf-8")
    prose = NOT_PROSE.sub(" ", "\n".join([*TEXTS, readme]).replace("&", ""))
    allowed = set((FOLDER / "allowed_words_eu.txt").read_text(encoding="utf-8").split())
    planted = "eskualdiua"
    assert misspelt({*WORD.findall(prose), planted}) - allowed == {planted}


def test_no_case_ending_is_glued_to_a_placeholder():
    assert [text for text in TEXTS if re.search(r"(\}|%n|%\d)[-(]?[a-z]", text)] == []


def test_words_that_the_glossary_rejects_are_not_used():
    rejected = re.compile(r"trikimailu|txartel|atzapar|bazkide|eskualde|\bpare bat\b", re.I)
    assert [text for text in TEXTS if rejected.search(text)] == []


def test_a_level_never_reads_as_a_count():
    count = re.compile(r"(\b\d+|\{(level|rank|start)\}) maila")
    assert [text for text in TEXTS if count.search(text)] == []


def test_a_seat_is_inflected_rather_than_propped_up_by_a_noun():
    assert [text for text in TEXTS if re.search(r"\{\w+\} jokalaria[kr]", text)] == []


def test_cards_that_begin_a_sentence_ask_for_a_capital():
    assert [text for text in TEXTS if re.search(r"(^|\. )\{(cards|kept|other)\}", text)] == []
