from unicodedata import normalize

import pytest

from bookwright.text import parse


@pytest.mark.parametrize(
    "text",
    [
        "« Où vas-tu, Zoé ? répéta-t-elle. Il est déjà tard. »\n\n— Chez É. Dupré, répondit-il. À côté du café",
        "—¿Adónde vas? —preguntó él—. Ya está.\n\n—A casa del Sr. Núñez —susurró. Él calló.",
        "„Früh“, flüsterte er. Über Nacht war es für die „Möwe“ zu spät.",
    ],
)
def test_separate_accents_read_the_same(text):
    def reading(form):
        document = parse(normalize(form, text))
        views = (document.paragraphs, document.sentences, document.dialogue)
        quoted = [[normalize("NFC", document.text[span.start : span.end]) for span in view] for view in views]
        return document.language, document.word_count, document.dialogue_words, quoted

    assert reading("NFD") == reading("NFC")
