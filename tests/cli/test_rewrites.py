"""`improve` and `line-edit` only propose. `rewrites --apply` changes what the author picks, and no other byte."""

import json

import pytest
from support.command import as_json, bookwright

PLAIN = (
    "Mrs Orr kept hens behind the forge, and sold the eggs to the carrier on Fridays for whatever he would give her."
)
STOCK = (
    "Something shifted in her chest, and her voice was barely a whisper as she felt the weight of everything\n"
    "left unspoken between them."
)
LAST = "“Mind the step,” said the carrier, who had fallen over it himself in the spring and was not let forget it."
TEXT = f"# Café\n\n{PLAIN}\n\n{STOCK}\n\n{LAST}\n"
BETTER = "She meant to say it aloud, but it didn't get past her teeth."


@pytest.fixture
def draft(tmp_path):
    path = tmp_path / "my draft.md"
    path.write_text(TEXT, encoding="utf-8")
    return path


def propose(draft, *rewrites):
    done = bookwright("rewrites", draft, "--propose", "-", "--json", stdin=json.dumps({"rewrites": rewrites}))
    return done.returncode, json.loads(done.stdout)


def offer(new=BETTER, technique="character voice"):
    return {"passage": 1, "technique": technique, "new": new}


@pytest.mark.parametrize(
    ("encoding", "line_end"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\r")]
)
def test_proposed_applied_and_undone_in_the_files_own_encoding(draft, encoding, line_end):
    def saved(text):
        return text.replace("\n", line_end).encode(encoding)

    draft.write_bytes(saved(TEXT))
    picked = as_json("improve", draft, "--passages", 1)
    assert [(each["line"], each["text"]) for each in picked["passages"]] == [(5, STOCK)]
    assert picked["brief"].count("” becomes “") >= 9 and "narrative ellipsis" in picked["brief"]
    status, report = propose(draft, offer())
    curled = BETTER.replace("'", "’")
    assert status == 0 and draft.read_bytes() == saved(TEXT)
    assert report["proposals"] == [
        {"number": 1, "line": 5, "before": STOCK, "after": curled, "technique": "character voice", "applied": False}
    ]
    as_json("rewrites", draft, "--apply", "all")
    assert draft.read_bytes() == saved(TEXT.replace(STOCK, curled))
    as_json("rewrites", draft, "--undo", "1")
    assert draft.read_bytes() == saved(TEXT)


def test_three_loops_at_most(draft):
    as_json("improve", draft, "--passages", 1)
    reports = [
        propose(draft, bad)
        for bad in (offer("She said it to Pell."), offer(technique="magic"), offer("She said 9 words."))
    ]
    assert [(status, bool(report["brief"])) for status, report in reports] == [(1, True), (1, True), (1, False)]
    assert "Pell" in reports[0][1]["brief"] and "nine techniques" in reports[1][1]["refused"][0]["reason"]
    status, report = propose(draft, offer())
    assert status == 2 and "3 loops at most" in report["error"]


def test_a_passage_that_the_author_has_edited_is_not_replaced_but_one_that_moved_is(draft):
    as_json("improve", draft, "--passages", 1)
    propose(draft, offer())
    draft.write_text(TEXT.replace("whisper", "croak"), encoding="utf-8")
    assert "edited since" in as_json("rewrites", draft, "--apply", "1", status=2)["error"]
    draft.write_text(TEXT.replace(PLAIN, "Short now."), encoding="utf-8")
    as_json("rewrites", draft, "--apply", "1")
    assert "Short now.\n\nShe meant" in draft.read_text(encoding="utf-8")


def test_a_line_edit_keeps_to_its_lines_and_can_cut(draft):
    assert PLAIN in as_json("line-edit", draft, "--lines", "3")["brief"]
    cut = {"old": " on Fridays", "new": "", "technique": "The day adds nothing."}
    status, report = propose(draft, cut, cut | {"old": "Mind the step"}, cut | {"old": "Fridays for"})
    assert status == 1 and len(report["proposals"]) == 1
    assert ["not in the passage" in report["refused"][0]["reason"], "overlaps" in report["refused"][1]["reason"]] == [
        True
    ] * 2
    as_json("rewrites", draft, "--apply", "1")
    assert draft.read_text(encoding="utf-8") == TEXT.replace(" on Fridays", "")
    as_json("rewrites", draft, "--undo", "all")
    assert draft.read_text(encoding="utf-8") == TEXT


def test_pasted_text_gets_the_books_voice_and_stays_text(book):
    done = bookwright("line-edit", "-", "--json", cwd=book, stdin="She ran {{ 7 * 7 }} miles.")
    brief = json.loads(done.stdout)["brief"]
    assert "{{ 7 * 7 }}" in brief and "Close third person" in brief and "Never use: tapestry" in brief


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["improve", "absent.md"], "no such file"),
        (["improve", "my draft.md", "--lines", "9-2"], "not a range"),
        (["line-edit", "my draft.md", "--lines", "400-500"], "no prose there"),
        (["rewrites", "my draft.md", "--apply", "1"], "nothing has been proposed"),
    ],
)
def test_refusals(draft, arguments, words):
    assert words in as_json(*arguments, cwd=draft.parent, status=2)["error"]


def test_undo_all_reaches_back_past_a_later_sitting(draft):
    as_json("improve", draft, "--passages", 1)
    propose(draft, offer())
    as_json("rewrites", draft, "--apply", "1-1")
    as_json("line-edit", draft)
    as_json("rewrites", draft, "--undo", "all")
    assert draft.read_text(encoding="utf-8") == TEXT
    assert "no change to take back" in as_json("rewrites", draft, "--undo", "all", status=2)["error"]


def test_a_refused_passage_keeps_its_number_and_a_waived_one_is_not_picked(draft):
    assert len(as_json("improve", draft)["passages"]) == 3
    assert "## Passage 2," in propose(draft, offer("She told Pell.") | {"passage": 2})[1]["brief"]
    assert propose(draft, offer() | {"passage": 2})[1]["proposals"][0]["before"] == STOCK
    draft.write_text(TEXT.replace(STOCK, f"<!-- bookwright: allow flatness -->\n{STOCK}"), encoding="utf-8")
    assert "whisper" not in str(as_json("improve", draft)["passages"])


def test_a_read_only_file_is_not_changed(draft):
    as_json("improve", draft, "--passages", 1)
    propose(draft, offer())
    draft.chmod(0o444)
    assert "read-only" in as_json("rewrites", draft, "--apply", "all", status=2)["error"]
