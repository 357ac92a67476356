- id: sheet-bevin
  question: A character sheet is proposed for 'bevin'.
  choice: accept
