import re

import pytest

from tests.support.catalogues import read_catalogue
from tools.translations import FOLDER

MESSAGES = [m for m in read_catalogue(FOLDER / "tractor_zh_CN.ts") if "date format" not in m.note]
HAN = "[\u4e00-\u9fff]"
FULL_WIDTH = "[，。：；？！（）、“”]"
MNEMONIC = re.compile(r"\(&[A-Z0-9]\)(?=[…：]?$)")
SLIPS = {
    "half-width punctuation": rf"{HAN}[,.:;?!()]|[,;?!()]{HAN}|\.\.\.",
    "a space beside punctuation": rf" {FULL_WIDTH}|{FULL_WIDTH} ",
    "a space beside a number or a name": rf"{HAN} [\w%{{]|[\w}}] {HAN}",
    "a mnemonic out of its place": "&",
    "a word that the glossary rejects": "将牌|扣底|进攻方|防守方|关卡|悔棋|您",
}


@pytest.mark.parametrize("slip", SLIPS)
def test_the_style_is_the_glossarys(slip):
    texts = [MNEMONIC.sub("", form) for message in MESSAGES for form in message.forms]
    assert [text for text in texts if re.search(SLIPS[slip], text)] == []


def test_no_sentence_is_left_in_english():
    english = re.compile(r"[a-z]+ [a-z]+ [a-z]+")
    assert [form for message in MESSAGES for form in message.forms if english.search(form)] == []
