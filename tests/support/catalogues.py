"""Reading the Qt Linguist files."""

from dataclasses import dataclass
from xml.etree import ElementTree

from tools.translations import FOLDER
from tractor_desktop.ui.language import SOURCE_LANGUAGE, available_languages

CATALOGUES = sorted(FOLDER.glob("*.ts"))
TRANSLATIONS = [code for code in available_languages() if code != SOURCE_LANGUAGE]


@dataclass(frozen=True)
class Message:
    context: str
    source: str
    note: str
    forms: tuple[str, ...]
    is_plural: bool
    is_finished: bool

    @property
    def key(self):
        return self.context, self.source, self.note


def read_catalogue(path):
    return [
        _message(context.findtext("name"), element)
        for context in ElementTree.parse(path).iter("context")
        for element in context.iter("message")
    ]


def _message(context, element):
    translation = element.find("translation")
    is_plural = element.get("numerus") == "yes"
    forms = tuple(form.text or "" for form in (translation if is_plural else [translation]))
    is_finished = translation.get("type") is None and all(forms)
    note = element.findtext("comment") or ""
    return Message(context, element.findtext("source"), note, forms, is_plural, is_finished)
