- id: bookwright-style
  name: Bookwright style checker
  description: Check chapters against the rules in bible/style.md. Only errors block a commit.
  entry: bookwright style --chapters-only
  language: python
  files: (?i)\.(md|markdown|txt)$
  types: [file]  # Not `text`: Git takes UTF-16 for binary.
  require_serial: true
