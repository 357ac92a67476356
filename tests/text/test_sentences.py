import pytest

from bookwright.text import parse


@pytest.mark.parametrize(
    "marked",
    [
        '"Stop!" |He turned.',
        '"Stop!" Mrs. Orr shouted.',
        '"Who?" I asked. |Nobody knew.',
        "“Wait—” |The door shut.",
        "*It was gone.* |She ran.",
        "J. R. Orr came at 9 p.m. |She had left.",
        "It cost 3.50 at No. 4. |So did I. |Noor paid.",
        "I said no. |Noor laughed.",
        "Well... I suppose… not. |Perhaps . . . |Then he left.",
        "He wrote to Ivo.Orr@example.org. |It bounced.|Nobody knew.",
        "1. Find the key 2. Lock up".replace("2.", "|2."),
        "« Tu viens ? » demanda M. Roux. |« Non. » |Il partit.",
        "Am 3. Mai kam er. |»Wer?« |Sie schwieg.",
        "Llegó la Sra. Ruiz. |¿Quién lo sabía?",
        "船来了。|“走吗？”他问。|“走。”|她笑了！",
    ],
)
def test_boundaries(marked):
    text = marked.replace("|", "")
    assert [text[start:end] for start, end in parse(text).sentences] == [part.strip() for part in marked.split("|")]
