"""The real pre-commit, installing the hook from a git copy of this repository, in a book's own repository."""

import os
import subprocess
import sys

from support.claude_code import copy_checkout, need

from bookwright.workflow import new_book


def test_the_hook_blocks_a_forbidden_word_and_passes_a_clean_book(tmp_path):
    env = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "BOOKWRIGHT", "GIT_"))}
    env |= {"PRE_COMMIT_HOME": str(tmp_path / "cache"), "GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    git = [need("git"), "-c", "user.name=A. Writer", "-c", "user.email=writer@example.org"]

    def run(folder, *command, status=0):
        done = subprocess.run(command, cwd=folder, env=env, capture_output=True, encoding="utf-8", errors="replace")
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout + done.stderr

    def commit(folder, status=0):
        run(folder, *git, "add", ".")
        return run(folder, *git, "commit", "-m", "Save", status=status)

    source, book = copy_checkout(tmp_path / "source"), tmp_path / "book"
    env["PIP_CONSTRAINT"] = (source / "constraints.txt").as_uri()
    new_book.create(book, example=True)
    for folder in (source, book):
        run(folder, *git, "init")
    commit(source)
    revision = run(source, *git, "rev-parse", "HEAD").strip()
    config = f"repos:\n- repo: '{source.as_posix()}'\n  rev: '{revision}'\n  hooks: [{{id: bookwright-style}}]\n"
    (book / ".pre-commit-config.yaml").write_text(config, encoding="utf-8")
    run(book, sys.executable, "-m", "pre_commit", "install")

    for notes in ("bible/words.md", "story/plans/notes.md", "state/notes.md", "records/notes.md"):
        (book / notes).write_text("Never write tapestry.\n", encoding="utf-8")
    assert "Passed" in commit(book)

    chapter = book / "story" / "chapters" / "chapter-04.md"
    chapter.write_text("# Four\n\nThe fields were a tapestry.\n", encoding="utf-16")
    assert "chapter-04.md:3:19: error:" in commit(book, status=1)
    chapter.write_text("# Four\n\nThe fields were under water.\n", encoding="utf-8")
    assert "Passed" in commit(book)
