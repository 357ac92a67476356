import pytest

from bookwright.text import get_language, parse


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("The boat came in at dawn.", "en"),
        ("Rain.", "en"),
        ("Go, go! Die!", "en"),
        ("Le bateau est arrivé à l’aube.", "fr"),
        ("Das Boot kam in der Dämmerung.", "de"),
        ("El barco llegó al amanecer y ella no estaba.", "es"),
        ("船在黎明时到了。", "zh"),
        ("La barca era arrivata, ma lui non disse che era tardi.", "it"),
        ("O barco chegou, mas ela não estava em casa.", "pt"),
        ("船は夜明けに着いた。", "ja"),
        ("Лодка пришла на рассвете.", "und"),
    ],
)
def test_detection(text, code):
    assert parse(text).language.code == code


@pytest.mark.parametrize("code", ["en", "en-GB", "EN_us", "English"])
def test_codes(code):
    assert get_language(code).name == "English"


@pytest.mark.parametrize("code", ["fi", "", "../en", "detection"])
def test_an_unknown_language_is_neutral(code):
    language = get_language(code)
    assert (language.known, language.stem("Talot"), language.rank("talot")) == (False, "talot", None)


@pytest.mark.parametrize(
    ("code", "forms"),
    [
        ("en", "Walk walked walking"),
        ("en", "ferry Ferry’s ferries"),
        ("en", "take took taken"),
        ("fr", "île L’île îles i\u0302le"),
        ("de", "Haus Häuser"),
        ("es", "barco barcos"),
    ],
)
def test_forms_share_a_stem(code, forms):
    assert len(set(map(get_language(code).stem, forms.split()))) == 1


def test_rank_tells_ordinary_words_from_telling_ones():
    rank = get_language("en").rank
    assert rank("the") < rank("Doors") < rank("poison")
    assert (rank("rhubarb"), rank("Poirot"), get_language("es").rank("puerta")) == (None, None, None)
