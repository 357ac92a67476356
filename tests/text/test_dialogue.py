import pytest

from bookwright.text import parse


def spoken(text, language=None):
    return [text[speech.start : speech.end] for speech in parse(text, language).dialogue]


@pytest.mark.parametrize(
    ("left", "right", "style"),
    [
        ('"', '"', "straight"),
        ("“", "”", "curly"),
        ("”", "”", "curly"),
        ("'", "'", "single"),
        ("‘", "’", "single"),
        ("„", "“", "low"),
        ("«", "»", "guillemets"),
        ("«\u00a0", "\u00a0»", "guillemets"),
        ("»", "«", "reversed-guillemets"),
        ("「", "」", "corner"),
    ],
)
def test_every_style_gives_the_same_speech(left, right, style):
    text = (
        "<I don't know,> said Ivo. The boys' boat was gone.--<Do you?>\n\nShe called it <the tub> and left.\n\n<Wait—>"
    )
    text = text.replace("<", "\0").replace(">", right).replace("\0", left)
    assert spoken(text) == ["I don't know,", "Do you?", "Wait—"]
    assert {speech.style for speech in parse(text).dialogue} == {style}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("“He said ‘no’ to me,” she said.", ["He said ‘no’ to me,"]),
        ("‘He said “no” to me,’ she said.", ["He said “no” to me,"]),
        ("‘He cried ‘Stop!’ and ran,’ she said.", ["He cried ‘Stop!’ and ran,"]),
        ("'I was goin' home,' he said. 'Twas late.", ["I was goin' home,"]),
        ("'I saw 'Arry go,' she said.", ["I saw 'Arry go,"]),
        ("‘Hello’ said Tam.", ["Hello"]),
        ("In the '90s we told 'em about the boys' boat.", []),
        ("'Tis the season for the boys' boat.", []),
        ('"It is 12" long," he said.', ['It is 12" long,']),
        ('"*Go*," she said. *"Now."*', ["*Go*,", "Now."]),
        ('He said "no" and left.', ["no"]),
        ('"We rowed.\n\n"We landed." He sat.', ["We rowed.", "We landed."]),
        ("‘We rowed.\n\n‘We landed.’ He sat.", ["We rowed.", "We landed."]),
        ("»Wir ruderten.\n\nDann kam das Land.« Er schwieg.", ["Wir ruderten.", "Dann kam das Land."]),
        ("« Nous partons.\n\n» Il est tard. » Elle sortit.", ["Nous partons.", "Il est tard."]),
        ('"Go away.\n\nHe went.\n\n"Good," she said.', ["Go away.", "Good,"]),
        ("« Viens, dit-elle, il est tard. »", ["Viens,", "il est tard."]),
        ("— Tu viens ? demanda Léa. Il est tard.", ["Tu viens ?", "Il est tard."]),
        ("— Et Paul, viendra-t-il ?", ["Et Paul, viendra-t-il ?"]),
        ("—It is late, said Ivo, turning round. Come in.", ["It is late,", "Come in."]),
        ("—It was—I think—the tide.", ["It was—I think—the tide."]),
        ("—No lo sé —se encogió de hombros—. Es tarde.", ["No lo sé", ". Es tarde."]),
        ("The rope held—\n\n—and then it did not.", []),
        ("- Bread, milk.\n- The eggs.\n\n—Anon", []),
        ("这就是所谓“灯塔”的地方。她说：「走吧。」", ["走吧。"]),
    ],
)
def test_speech(text, expected):
    assert spoken(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("—Go. —He turned—slowly—away.— Now.", ["Go.", "Now."]),
        ("—Go — now — or never.", ["Go — now — or never."]),
        ("She only added,\n\n—and shut the door.", ["and shut the door."]),
    ],
)
def test_a_narrators_aside_is_known_by_how_its_dashes_are_spaced(text, expected):
    assert [text[speech.start : speech.end] for speech in parse(text, "en").dialogue] == expected
