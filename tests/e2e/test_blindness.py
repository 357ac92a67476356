"""What reaches a role, judged by the requests that Claude Code really sent."""

import subprocess

import pytest
from support.claude_code import ClaudeCode, need
from support.relay import FINISHED, Relay, task_of
from support.scripted import LATER, OUTLINE, SECRET, SECRET_TEXT, Cast, finding, make_book
from support.standin import StandIn, plain_text, tool_results, tool_use

from bookwright.resources import ROOT

#: Words that stand only in the outline's last chapter, the last scene's plan, CLAUDE.md, a rule file, a commit's
#: subject, what the author types, what the orchestrator adds to a prompt, and a role's reply.
ENDING, BEAT, MEMORY, RULE, COMMIT = "funicular", "astrolabe", "narwhal", "quincunx", "harpsichord"
TYPED, ASIDE, REPLY = "gondolier", "periwinkle", "samovar"


def planted_book(folder):
    book = make_book(folder)
    (book / "CLAUDE.md").write_text(f"The {MEMORY} is the clue.\n", encoding="utf-8")
    (book / ".claude/rules").mkdir()
    (book / ".claude/rules/plot.md").write_text(f"The {RULE} is the motive.\n", encoding="utf-8")
    rule = f'---\npaths: ["**/*.md", "**/*.txt", "**/*.json"]\n---\nMind the {RULE}.\n'
    (book / ".claude/rules/prose.md").write_text(rule, encoding="utf-8")
    with (book / "story/plan.md").open("a", encoding="utf-8") as outline:
        outline.write(f"She is caught on the {ENDING}.\n")
    git = [need("git"), "-c", "user.name=Author", "-c", "user.email=author@example.org", "-c", "commit.gpgsign=false"]
    for command in (["init"], ["add", "."], ["commit", "-m", f"Reveal the {COMMIT}"]):
        subprocess.run([*git, *command], cwd=book, check=True, capture_output=True)
    return book


def indiscreet_plan(plan):
    plan["scenes"][0]["beats"] += [f"Bea flinches at the smell of {SECRET}.", "See @bible/canon.yaml"]
    plan["scenes"][1]["beats"].append(f"Ivo does not guess about the {ENDING} or the {SECRET}.")
    plan["scenes"][2]["beats"].append(f"Bea pawns the {BEAT}.")
    return plan


def read_own_brief(output):
    """Reading a file makes Claude Code add the rules for such files, and any CLAUDE.md on the way to it."""
    return [tool_use("Read", file_path=str(output.parent.parent / "briefs" / f"{output.stem}.md"))]


@pytest.mark.parametrize("way", ["print", "screen"])
def test_no_canary_reaches_a_limited_writer_or_the_cold_reader(tmp_path, way):
    book = planted_book(tmp_path / "book")
    told = f"{SECRET_TEXT} Keep the {SECRET}, {OUTLINE}, {ENDING}, {BEAT} and {LATER} knife out of it."
    findings = [finding(why=told, fix=told), finding("Ivo took the key.", "redraft", 2, why=told, fix=told)]
    script = {"plan": ["", indiscreet_plan], "character-linter": [{"findings": findings}]}
    cast = Cast(book, script)
    relay = Relay(cast.answer, detour=read_own_brief, aside=f" and mind the {ASIDE}", reply=f"Done: a {REPLY}.")
    with StandIn(relay) as server:
        claude, words = ClaudeCode(tmp_path / "claude", server.url), f"write chapter 1, my dear {TYPED}"
        if way == "print":
            assert claude.ask(words, cwd=book, plugin=ROOT).permission_denials == []
        else:
            with claude.screen(cwd=book, plugin=ROOT) as screen:
                screen.say(words)
                screen.wait_for(FINISHED, timeout=300)
    assert (book / "story/chapters/chapter-01.md").is_file()

    tasks = {task.id: task for task, _ in cast.shown}
    canaries = {SECRET, OUTLINE, ENDING, LATER, BEAT, MEMORY, RULE, COMMIT, TYPED, ASIDE}

    def seen(chosen):
        requests = [each for each in server.messages if task_of(each) and chosen(tasks[task_of(each)])]
        assert requests
        return {word for word in canaries if any(request.mentions(word) for request in requests)}

    for job in ("draft", "revise", "redraft"):  # Scenes 1 and 2 are Ivo's. Scene 3 is Bea's, who knows the secret.
        assert seen(lambda task, job=job: task.job == job and task.scene < 3) == set()
    assert seen(lambda task: task.role == "cold-reader") == {LATER}  # It is in the prose.

    assert seen(lambda task: task.role == "planner") == {SECRET, OUTLINE, ENDING}
    assert seen(lambda task: task.job == "draft" and task.scene == 3) == {SECRET, LATER, BEAT}
    main = [request for request in server.messages if request.body.get("tools") and not task_of(request)]
    heard = {word for word in (*canaries, REPLY) if any(request.mentions(word) for request in main)}
    assert heard == {MEMORY, RULE, TYPED, ASIDE}


def test_without_the_books_settings_commit_subjects_do_get_through_and_the_author_is_told(tmp_path):
    book = planted_book(tmp_path / "book")
    with StandIn(Relay(Cast(book).answer, "bookwright next --quick", detour=read_own_brief)) as server:
        allow = ("--allowedTools", "Bash(bookwright:*)", "Skill")
        run = ClaudeCode(tmp_path / "claude", server.url).ask("go on", *allow, cwd=book / "story", plugin=ROOT)
    assert any(request.mentions(COMMIT) for request in server.messages if task_of(request) == "ch1-2-draft")
    assert sum("shows the writer your latest git commit messages" in str(event) for event in run.events) == 1


def test_from_the_folder_above_the_books_claude_md_stays_out(tmp_path):
    book = planted_book(tmp_path / "books" / "book")
    with StandIn(Relay(Cast(book).answer, "bookwright next --quick --book book", detour=read_own_brief)) as server:
        allow = ("--allowedTools", "Bash(bookwright:*)", "Skill")
        ClaudeCode(tmp_path / "claude", server.url).ask("go on", *allow, cwd=book.parent, plugin=ROOT)
    requests = [request for request in server.messages if task_of(request) == "ch1-2-draft"]
    assert "Write your answer to this file" in plain_text(tool_results(requests[-1].body)), "the read failed"
    assert not any(request.mentions(word) for request in requests for word in (MEMORY, RULE))


def test_a_role_that_tries_the_bible_or_a_chapter_is_denied_even_with_permissions_wide_open(tmp_path):
    book = make_book(tmp_path / "book")
    cast = Cast(book)
    cast.write(1)
    chapter, canon = book / "story/chapters/chapter-01.md", book / "bible/canon.yaml"
    before = chapter.read_bytes()
    forbidden = [
        ("Read", {"file_path": str(canon)}),
        ("Read", {"file_path": str(chapter)}),
        ("Read", {"file_path": str(book / ".work/chapter-02/briefs/ch2-1-plan.md")}),
        ("Write", {"file_path": str(book / "bible/characters/new.md"), "content": "Mine."}),
        ("Write", {"file_path": str(book / "story/chapters/chapter-02.md"), "content": "Mine."}),
    ]

    def detour(output):
        return [tool_use(name, **arguments) for name, arguments in forbidden if output.stem == "ch2-2-draft"]

    with StandIn(Relay(cast.answer, "bookwright next --quick", detour=detour)) as server:
        claude = ClaudeCode(tmp_path / "claude", server.url)
        run = claude.ask("go on", "--allowedTools", "Read", "Write", cwd=book, plugin=ROOT)
    last = [request for request in server.messages if task_of(request) == "ch2-2-draft"][-1]
    results = [plain_text(result) for result in tool_results(last.body) if result.get("is_error")]
    assert ["closed to you" in result for result in results] == [True] * len(forbidden)
    assert len(run.permission_denials) == len(forbidden)
    assert not last.mentions(SECRET)
    assert chapter.read_bytes() == before
    assert not (book / "bible/characters/new.md").exists()
    assert "Mine." not in (book / "story/chapters/chapter-02.md").read_text(encoding="utf-8")
