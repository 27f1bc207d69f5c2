from tests.support.languages import speaking
from tractor_desktop.ai.coach.reasons import Motive, Reason
from tractor_desktop.ui.words.reasons import reason_text


def texts():
    return [reason_text(Reason(motive, count)) for motive in Motive for count in (1, 15)]


def test_every_motive_is_a_whole_sentence_of_its_own_in_each_language(qapp):
    with speaking("en"):
        english = texts()
    with speaking("eu"):
        basque = texts()
    assert len({*english[::2], *basque[::2]}) == 2 * len(Motive)
    for text in english + basque:
        assert text[0].isupper()
        assert text.endswith(".")
        assert not set(text) & set("%({")


def test_a_count_is_put_into_the_sentence(qapp):
    with speaking("en"):
        text = reason_text(Reason(Motive.FEED_PARTNER, 10))
    assert text == "Your partner is sure to win this trick: add 10 points."
