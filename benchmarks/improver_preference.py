"""Whether a model that has seen nothing else prefers the improver's rewrites.

python benchmarks/improver_preference.py pick CORPUS DIR   # copies unedited Claude pieces into DIR
(a model follows skills/perplexity-improver on each, and applies nothing)
python benchmarks/improver_preference.py sheet DIR         # writes DIR/sheet.md: 20 pairs, unlabelled and shuffled
(another model is given only the sheet, and writes DIR/choices.json)
python benchmarks/improver_preference.py score DIR
"""

import json
import random
import shutil
import sys
from pathlib import Path

from bookwright.text import count_words
from bookwright.workflow.rewriting.sitting import Sitting

PIECES, PAIRS, SEED, AROUND = 6, 20, 20, 300
ASK = """# Twenty passages

Each stands in two versions, between the words before and after it. Choose the one that you would rather read there, as
a demanding editor of fiction would. Answer `same` if neither is better. Say too whether the two tell the same events
and facts: a detail of wording may differ, but not what happens.

Answer with one JSON object: {"1": {"better": "A", "same_meaning": true}, "2": ...}
"""


def pick(corpus: Path, folder: Path) -> None:
    by_prompt = {path.stem.split("__")[1]: path for path in sorted((corpus / "machine").glob("claude*"))}
    folder.mkdir(parents=True)
    for number, prompt in enumerate(random.Random(SEED).sample(sorted(by_prompt), PIECES), 1):
        shutil.copyfile(by_prompt[prompt], folder / f"draft-{number}.md")


def pairs(folder: Path) -> list[dict]:
    found = []
    for path in sorted(folder.glob("draft-*.md")):
        sitting = Sitting(path)
        for proposal in sitting.load().proposals:
            start, end = sitting.find(proposal.before)
            head, rest = sitting.text[max(start - AROUND, 0) : start], sitting.text[end : end + AROUND]
            found.append({"head": head, "rest": rest, "before": proposal.before.text, "after": proposal.after})
    rng = random.Random(SEED)
    letters = rng.sample("AB" * (PAIRS // 2), PAIRS)
    return [pair | {"rewrite": letter} for pair, letter in zip(rng.sample(found, PAIRS), letters, strict=True)]


def sheet(folder: Path) -> None:
    page = ASK
    for number, pair in enumerate(pairs(folder), 1):
        a, b = (pair["after"], pair["before"]) if pair["rewrite"] == "A" else (pair["before"], pair["after"])
        page += f"\n## {number}\n\n…{pair['head']}\n<A>{a}</A>\n<B>{b}</B>\n{pair['rest']}…\n"
    (folder / "sheet.md").write_text(page, encoding="utf-8")


def score(folder: Path) -> None:
    choices, shown = json.loads((folder / "choices.json").read_bytes()), pairs(folder)
    answers = [choices[str(number)] for number in range(1, PAIRS + 1)]
    won = sum(answer["better"] == pair["rewrite"] for answer, pair in zip(answers, shown, strict=True))
    tied = sum(answer["better"] == "same" for answer in answers)
    print(f"Rewrite preferred: {won}. Original: {PAIRS - won - tied}. Neither: {tied}.")
    print(f"Same meaning: {sum(answer['same_meaning'] for answer in answers)} of {PAIRS}.")
    print("Words before and after:", *(sum(count_words(pair[side]) for pair in shown) for side in ("before", "after")))


if __name__ == "__main__":
    {"pick": pick, "sheet": sheet, "score": score}[sys.argv[1]](*map(Path, sys.argv[2:]))
