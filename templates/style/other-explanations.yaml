# Names that a report may show and that are no rule of the style checker's. `waiver` is the name that waives each.
flatness:
  about: >-
    The perplexity gate's score, from 0 to 1: how much the text is like models' stock prose, by its wording and by how
    predictable a small language model finds it. It is no proof of who wrote a text, and no measure of quality.
  advice: Reread the passages that the gate names. `bookwright calibrate` sets its limits from your own prose.
  waiver: flatness
low_perplexity:
  about: The perplexity gate found this passage very predictable. A small language model guessed its words easily.
  advice: Look for a detail or a turn of phrase that only this scene could have. Plain speech may be right as it is.
  waiver: flatness
adjacent_low:
  about: The perplexity gate found several predictable passages in a row.
  advice: Changing one of them breaks the run.
  waiver: flatness
low_density:
  about: The perplexity gate found many predictable passages in one stretch, though not all in a row.
  advice: Reread the stretch whole, and cut or sharpen the passages that tell the reader least.
  waiver: flatness
low_variance:
  about: The perplexity gate found a stretch with no surprises. Each passage is about as predictable as the next.
  advice: Let one moment stand out from those around it.
  waiver: flatness
even_rhythm:
  about: The perplexity gate found a long stretch whose sentences are all of about one length.
  advice: Let one sentence run, and stop another short.
  waiver: flatness
waiver:
  about: A waiver that is misspelt, unfinished or in the wrong marks.
  advice: "Write it as <!-- bookwright: allow RULE: your reason -->, with plain hyphens."
comment:
  about: A comment that is never closed, or whose marks are wrong. It is checked and counted as prose.
  advice: Begin it with <!-- and end it with -->, with plain hyphens.
language:
  about: The text is in a language that has no rules here, so it gets only the checks that do not depend on language.
  advice: If the language was mistaken, name it with --language or in book.yaml.
empty:
  about: The file has no prose. Headings, comments and front matter do not count.
  advice: Check that it is the file you meant, and that it was saved.
unchecked:
  about: The file could not be read, or its book's settings are wrong.
  advice: The message beside it says what to mend.
