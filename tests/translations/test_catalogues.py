"""After a change to any text, run ``python -m tools.translations`` and translate what is new."""

import ast
import re
import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import QLibraryInfo, QTranslator

from tests.support.catalogues import CATALOGUES, TRANSLATIONS, read_catalogue
from tools.translations import FOLDER, compile_catalogue, source_files, update
from tractor_desktop.ui.language import CATALOGUE_PREFIX, FORMS_PREFIX, QT_CATALOGUE_PREFIX
from tractor_desktop.ui.words.translate import CAPITAL

every_catalogue = pytest.mark.parametrize("path", CATALOGUES, ids=lambda path: path.stem)
PLACEHOLDER = re.compile(r"\{[^{}]*\}|[{}]|%\d")
FORM = re.compile(r":([a-z][a-z-]+)\}")
MNEMONIC = re.compile(r"&\w")


def named(prefix):
    paths = [path for path in CATALOGUES if path.name.startswith(prefix)]
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.stem)


def shape(path):
    """The texts, each with as many forms as the language has plurals."""
    return {(message.key, len(message.forms)) for message in read_catalogue(path)}


def loaded(path):
    translator = QTranslator()
    assert translator.load(str(path))
    return translator


@named(CATALOGUE_PREFIX)
def test_no_text_is_missing_or_stale(path, tmp_path):
    fresh = Path(shutil.copy(path, tmp_path))
    update(fresh)
    assert shape(path) == shape(fresh)


def test_lupdate_overlooks_no_call():
    """It passes in silence over a call in an f-string, a nested call or a computed text."""
    whole = FOLDER / f"{CATALOGUE_PREFIX}{TRANSLATIONS[0]}.ts"
    known = {message.key: message.is_plural for message in read_catalogue(whole)}
    overlooked = []
    for file in source_files():
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "translate":
                key = (*(getattr(part, "value", None) for part in node.args), "")[:3]
                if node.keywords or known.get(key) != (len(node.args) == 4):
                    overlooked.append(f"{file.name}:{node.lineno}")
    assert overlooked == []


@every_catalogue
def test_every_translation_is_finished(path):
    assert [message.source for message in read_catalogue(path) if not message.is_finished] == []


@every_catalogue
def test_placeholders_and_mnemonics_match_the_source(path):
    def marks(text):
        return sorted(PLACEHOLDER.findall(FORM.sub("}", text))), len(MNEMONIC.findall(text))

    differing = [
        form
        for message in read_catalogue(path)
        for form in message.forms
        if message.is_finished and marks(form) != marks(message.source)
    ]
    assert differing == []


@named(CATALOGUE_PREFIX)
def test_each_form_asked_for_is_in_the_languages_forms(path):
    forms = path.with_name(path.name.replace(CATALOGUE_PREFIX, FORMS_PREFIX))
    known = {message.context for message in read_catalogue(forms)} if forms.exists() else set()
    asked = {name for m in read_catalogue(path) for text in m.forms for name in FORM.findall(text)}
    assert {name for name in asked - {CAPITAL} if f"Form {name}" not in known} == set()


@every_catalogue
def test_a_plural_shows_its_count_and_no_bracketed_ending(path):
    plurals = [m for m in read_catalogue(path) if m.is_plural and m.is_finished]
    # The first form may spell out "one".
    assert [m.source for m in plurals if ("%n" in m.source) != ("%n" in m.forms[-1])] == []
    assert [form for m in plurals for form in m.forms if re.search(r"\w\(e?s\)", form)] == []


@every_catalogue
def test_the_compiled_file_says_what_its_source_says(path, tmp_path):
    committed, fresh = loaded(path.with_suffix(".qm")), loaded(compile_catalogue(path, tmp_path))
    differing = [
        message.source
        for message in read_catalogue(path)
        for count in ((0, 1, 2, 5) if message.is_plural else (-1,))
        if committed.translate(*message.key, count) != fresh.translate(*message.key, count)
    ]
    assert differing == []


@named(QT_CATALOGUE_PREFIX)
def test_qt_still_uses_each_text_that_we_translate_for_it(path):
    shipped = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    german = loaded(shipped / "qtbase_de.qm")
    assert [m.key for m in read_catalogue(path) if not german.translate(*m.key)] == []
