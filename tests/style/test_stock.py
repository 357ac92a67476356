import pytest

from bookwright.style import check, load_rules
from bookwright.style.rules import made_strict

FILLER = "and so on " * 340


def found(rule, text, language="en", **changes):
    """What one rule objects to. With `limit=0`, every use."""
    own = load_rules(None)[rule]
    own = own._replace(scope=changes.pop("scope", own.scope), limits={**own.limits, **changes})
    return [text[f.start : f.end] for f in check(text, {rule: own}, language=language).findings]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It wasn’t anger. It was grief.", "wasn’t anger. It was"),
        ("It WASN'T a *home*—it\r\nwas a debt.", "WASN'T a *home*—it\r\nwas"),
        ("It wasn't a home--it was a debt.", "wasn't a home--it was"),
        ("She stayed not for him, but for the house.", "not for him, but for"),
        ("He stopped. Not fear. Just cold.", "Not fear. Just"),
        ("He was not well. Just cold.", None),
        ("It wasn’t anger.\n\nIt was late when he came.", None),
        ("She did not know, but she went.", None),
    ],
)
def test_not_x_but_y(text, expected):
    assert found("not_x_but_y", text, limit=0) == ([expected] if expected else [])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It was cold, bare, and silent.", ["cold, bare, and silent"]),
        ("It was cold, bare and silent.", ["cold, bare and silent"]),
        ("It had no fire, no chairs, no clock.", ["no fire, no chairs, no clock"]),
        ("She looked round. Dust. Damp. Mice.", ["Dust. Damp. Mice."]),
        ("She met Tom, Ann and Ivo.", []),
        ("He bought eggs, tea, jam, soap and string.", []),
        ("“Cold, bare and silent.”", []),
    ],
)
def test_triplets(text, expected):
    assert found("triplet", text, limit=0) == expected


def test_density_and_not_presence():
    three = "The air shifted. Her breath caught. His jaw tightened. "
    assert found("stock_image", three) == found("stock_image", three + FILLER + three) == []
    assert found("stock_image", three + "Her eyes widened. " + FILLER + three) == [
        "air shifted",
        "breath caught",
        "jaw tightened",
        "eyes widened",
    ]


def test_scope_and_names():
    text = "“It hummed,” said Clarity. It flickered."
    assert found("stock_word", text, limit=0) == ["hummed", "flickered"]
    assert found("stock_word", text, limit=0, scope="narration") == ["flickered"]


@pytest.mark.parametrize(
    ("language", "text", "contrast", "image"),
    [
        (
            "fr",
            "Ce n’était pas la peur. C’était pire. Sa gorge se noua.",
            "n’était pas la peur. C’était",
            "gorge se noua",
        ),
        ("de", "Nicht nur kalt, sondern leer. Ihr Herz raste.", "Nicht nur kalt, sondern", "Herz raste"),
        ("es", "No era miedo, era frío. El aire cambió.", "No era miedo, era", "aire cambió"),
        ("zh", "这不是害怕，而是冷。空气仿佛凝固了。", "不是害怕，而是", "空气仿佛凝固"),
    ],
)
def test_other_languages(language, text, contrast, image):
    assert found("not_x_but_y", text, language, limit=0) == [contrast]
    assert found("stock_image", text, language, limit=0) == [image]


STOCK = "Something shifted in her chest, and the weight of everything unspoken felt like a quiet ache. " * 8


def test_stock_phrasing_names_phrases_in_the_stock_part():
    named = found("stock_phrasing", "# One\r\n\r\nTom fed the pigs.\r\n\r\n" + STOCK)
    assert named and all(phrase in STOCK for phrase in named)
    assert found("stock_phrasing", STOCK, max=1) == found("stock_phrasing", STOCK, "de") == []
    assert found("stock_phrasing", f"“{STOCK}” said he, and went out to the pigs.", scope="narration") == []


def test_a_score_over_the_limit_is_reported_even_with_no_phrase_to_name():
    assert found("stock_phrasing", "Tom fed the pigs. " * 50, max=0) == ["Tom"]
    assert found("stock_phrasing", "Tom fed the pigs.", max=0) == []


def test_nothing_statistical_fails_unless_asked(tmp_path):
    assert check(STOCK, load_rules(None)).passed
    assert not check(STOCK, made_strict(load_rules(None))).passed
    (tmp_path / "style.md").write_text("---\nstrict: true\nrules: {triplet: warning}\n---\n", encoding="utf-8")
    rules = load_rules(tmp_path / "style.md")
    assert [rules[name].severity for name in ("stock_word", "triplet", "repetition")] == ["error", "warning", "warning"]


def test_rhythm():
    six = "She fed the old pigs. " * 6
    for rule in ("same_length", "same_opener"):
        assert found(rule, "Rain. " + six) == [six.strip()]
        for parted in ("\n\n* * *\n\n", "“Go,” he said. ", "Rain. "):
            assert found(rule, six[:66] + parted + six[66:]) == []
    assert len(found("burstiness", "She fed the pigs. Then she fed the hens too. " * 7)) == 1
    assert found("burstiness", "Rain. Then she fed the hens too. " * 7) == []
