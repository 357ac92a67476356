# The checker's rules. `kind` names the code that runs one; `terms_from` names the list in bible/style.md that feeds it.
# A book may change `severity`, `scope` and `limits` under `rules:`. docs/style-checker.md describes each rule.
forbidden_word:
  kind: terms
  terms_from: forbidden_words
  severity: error
  scope: all
  message: “{found}” is on this book's forbidden list.
forbidden_tag:
  kind: tags
  terms_from: forbidden_tags
  severity: error
  message: “{found}” is a dialogue tag that this book forbids. Use a plain tag, an action or nothing.
crutch:
  kind: density
  terms_from: crutches
  severity: warning
  scope: all
  limits: {limit: 1, window: 1000}
  message: “{found}” is one of this book's crutches, and comes {count} times in {words} words ({lines}).
repetition:
  kind: repetition
  severity: warning
  scope: all
  limits: {limit: 3, window: 250}
  message: “{found}” comes {count} times in {words} words ({lines}).
quote_style:
  kind: quotes
  terms_from: quotes
  severity: warning
  severity_when_set: error
  message: This has {found}, but {authority} uses {expected}.
dialogue_ratio:
  kind: ratio
  severity: warning
  limits: {min: 0, max: 1}
  message: Dialogue is {found} of the words, and this book aims for {min} to {max}.
echo:
  kind: echo
  severity: warning
  scope: all
  limits: {min_words: 4}
  message: “{found}” repeats a phrase from an earlier scene.
echoed_opening:
  kind: opening
  severity: warning
  limits: {min_words: 3}
  message: An earlier scene also opens with “{found}”.
