import re
from html.parser import HTMLParser

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.own_prose import measuring_around
from support.perplexity import FRENCH, PLAIN, STOCK

from bookwright.perplexity import assess
from bookwright.perplexity.heatmap import Draft, render
from bookwright.perplexity.results import MEANING

MARKUP = '</p><script>alert("x")</script> <img src=//example.invalid/a> {{ 7 * 7 }} {% raw %} &amp; </style> ]]>'


class Page(HTMLParser):
    """The draft's own text, everything else that the page says, and every element."""

    def __init__(self, *drafts):
        super().__init__()
        self.draft, self.said, self.elements, self._inside = "", "", [], None
        self.feed(render(drafts))

    def handle_starttag(self, tag, attributes):
        self.elements.append((tag, dict(attributes)))
        if "text" in dict(attributes).get("class", "").split():
            self._inside = tag

    def handle_endtag(self, tag):
        if tag == self._inside:
            self._inside, self.draft = None, self.draft + "\n"

    def handle_data(self, data):
        if self._inside:
            self.draft += data
        else:
            self.said += data


def draft(text, name="draft.md", use_model=False):
    return Draft(name, text, assess(text, use_model=use_model))


PARTS = [PLAIN, STOCK, FRENCH, MARKUP, "# Title", "* * *", "<!-- a\n\nnote -->", "---\na: b\n---", "他走了。", "> Yes."]


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.tuples(st.sampled_from(PARTS), st.sampled_from([" ", "\n", "\n\n"])), max_size=8))
def test_every_word_is_there_once_and_in_order(parts):
    text = "".join(part + gap for part, gap in parts)
    assert Page(draft(text)).draft.replace("#", "").split() == text.replace("#", "").split()


def test_markup_stays_text_and_the_page_needs_nothing_else():
    page = Page(draft(f"# {MARKUP}\n\n{MARKUP} {STOCK}", name=MARKUP), Draft(MARKUP, error=MARKUP))
    assert page.draft.count(MARKUP) == 2
    assert not {"script", "img", "link"} & {tag for tag, _ in page.elements}
    ids = [attributes["id"] for _, attributes in page.elements if "id" in attributes]
    links = {attributes["href"] for _, attributes in page.elements if "href" in attributes}
    assert len(ids) == len(set(ids))
    assert links and links <= {f"#{each}" for each in ids}
    assert not re.search(r"url\(|@import", page.said)


def test_it_says_the_verdict_what_was_skipped_and_what_the_score_is_not():
    said = Page(draft(STOCK), Draft("gone.md", error="There is no such file.")).said
    for expected in ("Failed.", "Perplexity was skipped", MEANING, "Not checked. There is no such file."):
        assert expected in said


def test_each_unit_is_shaded_and_explained_in_words(monkeypatch):
    measuring_around(monkeypatch, 50)
    shown = draft(f"{PLAIN}\n{STOCK}", use_model=True)
    page = Page(shown)
    shades = [attributes["class"].split()[0] for _, attributes in page.elements if "data-n" in attributes]
    assert shades == ["h0"] * 3 + ["h3"] * 3
    for unit in shown.result.units:
        assert f"Line {unit.line} · flatness {unit.flatness:.2f} · perplexity {unit.perplexity:.0f}" in page.said
    assert re.search(r"6 · Very flat, flagged\. Stock wording: [^.]*testament", page.said)


@pytest.mark.parametrize("text", ["", FRENCH])
def test_a_text_that_was_not_judged_is_not_shown_as_passing(text):
    assert "Not judged." in Page(draft(text)).said
