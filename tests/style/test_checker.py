import pytest

from bookwright.style import check, load_rules


@pytest.fixture
def found(tmp_path):
    """The stretches of a text that one rule objects to, under the given front matter."""

    def run(rule, text, front="", **options):
        path = tmp_path / "style.md"
        path.write_text(f"---\n{front}\n---\n", encoding="utf-8")
        return [text[f.start : f.end] for f in check(text, load_rules(path), **options).findings if f.rule == rule]

    return run


@pytest.mark.parametrize(
    ("listed", "text", "expected"),
    [
        ("flicker", "It Flickered, *flickering*; a flicker’s end.", ["Flickered", "flickering", "flicker’s"]),
        ("suddenly, universe, art", "A sudden start at the university.", []),
        ("tapestry", "Tapestries, tapestry-like.", ["Tapestries", "tapestry"]),
        ("let out a breath", "She let *out* a\r\nbreath. Let out. A breath.", ["let *out* a\r\nbreath"]),
        ("couldn't help", "He couldn’t help it.", ["couldn’t help"]),
        ("somehow", "# Somehow\n\n<!-- somehow --> It held.", []),
        ('"—"', "It held—just.", ["—"]),
        ("étrange", "L’étrange bateau et les étranges marins.", ["L’étrange", "étranges"]),
        ("突然", "他突然说：“走。”", ["突然"]),
    ],
)
def test_forbidden_words(found, listed, text, expected):
    assert found("forbidden_word", text, f"forbidden_words: [{listed}]") == expected


def test_a_name_is_not_the_forbidden_word(found):
    assert found("forbidden_word", "Hope had no hope.", "forbidden_words: [hope]", names=["Hope Orr"]) == ["hope"]


@pytest.mark.parametrize(("scope", "expected"), [("narration", ["very"]), ("dialogue", ["Very"])])
def test_scope(found, scope, expected):
    front = f"forbidden_words: [very]\nrules:\n  forbidden_word: {{scope: {scope}}}"
    assert found("forbidden_word", "“Very good.” He was very late.", front) == expected


@pytest.mark.parametrize(
    ("text", "is_tag"),
    [
        ("“Go,” she hissed.", True),
        ("“Go!” hissed Noor.", True),
        ("'Go?' Mrs. Orr hisses.", True),
        ("“Go,” the old\nwoman hissed.", True),
        ("“Go—” Noor hissed.", True),
        ("Noor hissed at him, “Go.”", True),
        ("—Go, hissed Noor.", True),
        ("The kettle hissed. “Go.”", False),
        ("“Go.” Steam hissed.", False),
        ("“Go!” The kettle hissed.", False),
        ("“Go,” she said as it hissed.", False),
        ("“Go,” she said. Steam hissed.", False),
        ("“It hissed,” she said.", False),
        ("“Go!”\n\nSteam hissed.", False),
        ("She said with a hiss, “Go.”", False),
    ],
)
def test_forbidden_tags(found, text, is_tag):
    assert len(found("forbidden_tag", text, "forbidden_tags: [hissed]")) == is_tag


def test_repetition_is_by_stem_within_the_window(found):
    three = "She glanced up. He glances back. A glance is all. "
    assert found("repetition", three) == []
    assert found("repetition", three + "Glancing, and glancing, she left.") == ["Glancing"]
    assert found("repetition", three + "and so on " * 85 + "glancing") == []
    assert found("repetition", three, "rules: {repetition: {limit: 2}}") == ["glance"]
    assert found("repetition", three * 2, "rules: {repetition: off}") == []


@pytest.mark.parametrize(
    ("text", "names"),
    [("Then Rose said it was hers. ", []), ("Ivo’s, it was. ", []), ("Will did. Rose did. ", ["Rose Orr"])],
)
def test_repetition_spares_names_and_function_words(found, text, names):
    assert found("repetition", text * 6, names=names) == []


def test_repetition_in_other_languages(found):
    assert found("repetition", "Dann war Effi wieder an der Tür. " * 4) == ["Tür"]
    assert found("repetition", "他深吸一口气。" * 4, language="zh") == ["他深吸一"]


def test_crutches_are_judged_by_density(found):
    assert found("crutch", "She sort of knew.", "crutches: [sort of]") == []
    assert found("crutch", "She sort of knew. Sort of.", "crutches: [sort of]") == ["Sort of"]


def test_quote_style(found):
    text = '“Go,” she said. “Now.”\n\n"No," he said. He was 6\'2" tall.'
    assert found("quote_style", text) == found("quote_style", text, "quotes: curly") == ['"No,']
    assert found("quote_style", text, "quotes: straight") == ["“Go,", "“Now."]
    assert found("quote_style", text, "quotes: [straight, curly]") == []
    assert found("quote_style", '“Go," she said.', "quotes: curly") == ['"']
    assert found("quote_style", "« Tu viens ? »\n\n— Non, dit-il.\n\n— Il est tard.") == []


def test_dialogue_ratio(found):
    text = "“Go now,” she said."
    assert found("dialogue_ratio", text, "rules: {dialogue_ratio: {min: 20%, max: 0.5}}") == []
    assert found("dialogue_ratio", text, "rules: {dialogue_ratio: {max: 40%}}") == ["Go"]


def test_only_what_the_author_forbade_fails(tmp_path):
    text = '# One\n\n“Rain,” she said. “Rain, rain.”\n\n"Rain," he said.'
    report = check(text, load_rules(None))
    assert report.passed
    assert [(f.rule, f.line, f.column) for f in report.findings] == [("quote_style", 5, 1), ("repetition", 5, 2)]
    assert [report.metrics[key] for key in ("words", "sentences", "dialogue_ratio")] == [8, 3, 0.5]
    (tmp_path / "style.md").write_text("---\nquotes: curly\n---\n", encoding="utf-8")
    assert not check(text, load_rules(tmp_path / "style.md")).passed


def test_a_language_with_no_rules_is_told_so():
    report = check("Vene tuli ja vene meni ja vene tuli ja vene meni.", load_rules(None), language="fi")
    assert [(f.rule, f.severity) for f in report.findings] == [("language", "info")]


def test_repetition_spares_light_verbs_and_is_told_once_a_scene(found):
    assert found("repetition", "She came, and he knew the time. " * 4) == []
    burst = "A horse. " * 4 + "and so on " * 90
    assert [len(found("repetition", burst + parting + burst)) for parting in ("", "\n\n* * *\n\n")] == [1, 2]


@pytest.mark.parametrize(
    ("language", "listed", "forms", "others"),
    [
        ("de", "lächeln, seufzen, nicken", "lächelte lächle gelächelt seufzte seufzend nickten", "lächerlich nicht"),
        ("de", "rufen, schließen, Wagen", "rief gerufen schloß Wagen", "Beruf wagte"),
        ("de", "Strasse, groß", "Straße Straßen grosse", "Strass"),
        ("fr", "sourire, soupirer, frémir", "sourit souriait soupirait soupirèrent frémissait", "sourd soupe"),
        ("fr", "lancer, lever, craindre, mer, cher", "lança lève craignit mers", "mais ma chant chez"),
        ("fr", "cœur, oeil, soeur", "coeur cœurs l’œil Sœurs", "cour"),
        ("es", "susurrar, decir, sonreír", "susurró susurraban dijo dice sonrió sonreía", "dios sonido"),
        ("es", "quejarse, asentir, mar", "quejó asintió mares", "me mas"),
        ("en", "manoeuvre", "manœuvred", "man"),
    ],
)
def test_a_listed_word_is_found_in_its_forms(found, language, listed, forms, others):
    text = f"{forms} {others}."
    assert found("forbidden_word", text, f"forbidden_words: [{listed}]", language=language) == forms.split()


@pytest.mark.parametrize(
    ("language", "line", "listed", "verbs"),
    [
        ("de", "„Geh“, {} er.", "zischen, flüstern, rufen", "zischte flüsterte rief"),
        ("de", "„Geh“, {} er.", "murmeln, erwidern, rief, zischte", "murmelte erwiderte ruft zischt"),
        ("fr", "— Non, {}-il.", "répondre, soupirer, gémir, reprit", "répondit soupirait gémit reprenait"),
        ("fr", "« Non ! » {}-t-elle.", "s'écrier", "s’écria"),
        ("es", "—No —{} él.", "susurrar, decir, gruñir, repuso", "susurró dijo gruñó repone"),
    ],
)
def test_a_listed_tag_is_found_in_any_tense(found, language, line, listed, verbs):
    text = "\n\n".join(map(line.format, [*verbs.split(), "fit"]))
    assert found("forbidden_tag", text, f"forbidden_tags: [{listed}]", language=language) == verbs.split()


@pytest.mark.parametrize(
    ("listed", "expected"),
    [("...", ["…", "...", ". . ."]), ("…", ["…", "...", ". . ."]), ("—", ["—", "--"]), ("--", ["—", "--"])],
)
def test_a_listed_mark_is_found_however_it_is_typed(found, listed, expected):
    text = "So… and so... or . . . not. A half-hour—or two--went by."
    assert found("forbidden_word", text, f'forbidden_words: ["{listed}"]') == expected


@pytest.mark.parametrize(
    ("language", "sentence", "expected"),
    [
        ("en", "Professor Bateman did. ", []),
        ("de", "Da war der Professor Bateman. ", []),
        ("en", "The professor did. ", ["professor"]),
        ("en", "Suddenly Bateman did. ", ["Suddenly"]),
    ],
)
def test_a_title_before_a_name_is_no_repetition(found, language, sentence, expected):
    assert found("repetition", sentence * 5, language=language, names=["Bateman"]) == expected
