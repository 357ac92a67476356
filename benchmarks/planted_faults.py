"""Plant faults in the recorded draft of the example's chapter 4, and see which the linters report.

    python benchmarks/planted_faults.py DIR   # makes the book, and lists each linter's agent file and brief
    python benchmarks/planted_faults.py DIR   # again, once a model has written each answer: scores them

The model must be given only the agent's file and the brief, and never this list.
"""

import sys
from pathlib import Path

from bookwright.book import Book
from bookwright.resources import AGENTS
from bookwright.text.folding import fold
from bookwright.workflow import new_book, replay
from bookwright.workflow.engine import Engine
from bookwright.workflow.run import BLOCKING, RunFolder

#: The lane, the kind of fault, a line of the draft, and what is put after it.
FAULTS = [
    (
        "style-linter",
        "another's thoughts",
        "She held out her hand.",
        "Privately she thought him a fool, and it calmed her.",
    ),
    ("style-linter", "tense", "Colin got the door half open.", "He stands there and rubs his ear."),
    ("style-linter", "forbidden element", "She wished he had sniggered.", "She needed space to process her trauma."),
    (
        "character-linter",
        "speech",
        "“Did she say why?”",
        "\n\n“One hesitates to impute motives, my dear fellow,” said Colin.",
    ),
    (
        "character-linter",
        "behaviour",
        "“I’d keep it dry.”",
        "Tapp thumped the table. “Hand it over, you stupid old woman.”",
    ),
    (
        "continuity-linter",
        "knowledge",
        "“I’ve never had it open.”",
        "\n\n“No need. They’re only window glass,” said Tapp.",
    ),
    (
        "continuity-linter",
        "fact",
        "And that’s my own boot leather.”",
        "It had been a good bicycle once, when it was first painted that red.",
    ),
]


def plant(root: Path) -> None:
    new_book.create(root, example=True)
    engine = Engine(root, offline=True)
    step = engine.next_step(replay.CHAPTER)
    while step.tasks[0].job in ("plan", "draft"):
        task = step.tasks[0]
        answer = replay.recording(task.id).read_text(encoding="utf-8").replace("'", "’")
        for _, _, line, fault in FAULTS if task.job == "draft" else ():
            answer = answer.replace(line, f"{line}{'' if fault[0].isspace() else ' '}{fault}")
        task.output.write_text(answer, encoding="utf-8")
        step = engine.submit(task.id)
    drafted = step.draft.read_text(encoding="utf-8")
    assert all(fault in drafted for *_, fault in FAULTS), "the recorded draft has changed"
    for task in step.tasks:
        if task.agent.endswith("linter"):
            print(AGENTS / f"{task.agent}.md", task.brief)


def score(root: Path) -> None:
    Engine(root, offline=True).next_step(replay.CHAPTER)
    checks = RunFolder(Book(root), replay.CHAPTER).load().candidate.checks
    raised = [each for name in checks if name.endswith("linter") for each in checks[name].findings]
    raised = [each for each in raised if each.severity in BLOCKING]

    def hits(finding, fault):
        return fold(finding.quote) in fold(fault) or fold(fault)[:25] in fold(finding.quote)

    for lane, kind, _, fault in FAULTS:
        by = sorted({each.source for each in raised if hits(each, fault)})
        print(f"{'caught' if lane in by else 'MISSED'}  {lane}: {kind} (raised by {', '.join(by) or 'none'})")
    for each in raised:
        if not any(hits(each, fault) for *_, fault in FAULTS):
            print(f"not planted  {each.source}: {each.why}")


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    (score if folder.exists() else plant)(folder)
