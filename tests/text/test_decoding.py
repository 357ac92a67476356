import random

import pytest

from bookwright.errors import BookwrightError
from bookwright.text import decode, decoding, read_text

WESTERN = ["“It’s late,” said Zoë—twice.\nThey left.\n", "« Déjà l’été », dit Léa.\n", "Größe, süß.", "café au lait"]
CHINESE = ["他说：“船来了。”\n我们走吧，天不早了。\n", "他说：“船来了。”"]
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [(text, encoding) for text in WESTERN for encoding in [*UNICODE, "cp1252"]]
    + [(text, encoding) for text in CHINESE for encoding in [*UNICODE, "gb18030"]],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_every_encoding_gives_the_same_text(text, encoding, newline):
    assert decode(text.replace("\n", newline).encode(encoding), "a.md") == text


@pytest.mark.parametrize(
    "data",
    [
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1",
        b"PK\x03\x04word/document.xml",
        b"{\\rtf1 text}",
        bytes(100),
        random.Random(1).randbytes(4000),
        "Лодка пришла на рассвете, и шёл дождь.".encode("cp1251"),
    ],
    ids=["png", "docx", "rtf", "zeros", "noise", "cp1251"],
)
def test_what_is_not_readable_text_is_refused(data):
    with pytest.raises(BookwrightError, match=r"a\.md: .*UTF-8"):
        decode(data, "a.md")


def test_a_stray_byte_in_utf8_is_reported_with_its_line():
    with pytest.raises(BookwrightError) as caught:
        decode("“Go,” she said.\nThe caf".encode() + b"\xe9 shut.", "a.md")
    assert caught.value.line == 2


@pytest.mark.parametrize("padding", [b"", b" "])
def test_a_stray_nul_is_reported_with_its_line(padding):
    with pytest.raises(BookwrightError, match="NUL") as caught:
        decode(b"The boat came in at dawn.\n" * 9 + b"It rained.\0" + padding, "a.md")
    assert caught.value.line == 10


def test_files(tmp_path, monkeypatch):
    path = tmp_path / "a.md"
    with pytest.raises(BookwrightError, match="no such file"):
        read_text(path)
    with pytest.raises(BookwrightError, match="folder"):
        read_text(tmp_path)
    path.touch()
    assert read_text(path) == ""
    monkeypatch.setattr(decoding, "MAX_BYTES", 4)
    path.write_bytes(b"12345")
    with pytest.raises(BookwrightError, match="over the limit"):
        read_text(path)


@pytest.mark.parametrize("times", [1, 50])
@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("「你去哪裡？」她問。\n\n天突然黑了，雨下得很大。\n", "big5"),
        ("Die Straße war leer, und er war müde.\n", "mac_roman"),
        ("„Wohin gehst du?“, fragte sie.\n", "mac_roman"),
        ("—¿Adónde vas? —preguntó ella—. Está lejos, mamá, y hará frío el sábado.\n", "mac_roman"),
        ("L’été était déjà fini.\n", "mac_roman"),
    ],
)
def test_garbled_text_is_refused(text, encoding, times):
    with pytest.raises(BookwrightError, match=r"a\.md.*UTF-8"):
        decode((text * times).encode(encoding), "a.md")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Miloš and Žofie read § 3† and §§ 4–5 at 20 °C, in 9 m² of Poblacht na hÉireann, for £5 or ¥900.", "cp1252"),
        ("—¿Adónde? ¡Ándale, Ñuño! ÁNGEL, ÉL. À Évry, l’ÉTÉ. Ça va, São João? È così.", "cp1252"),
        ("「你去哪裡？」她問。天突然黑了，雨下得很大。", "gb18030"),
    ],
)
def test_unusual_characters_are_not_garbling(text, encoding):
    assert decode((text * 3).encode(encoding)) == text * 3
