format: 1                 # the version of this folder's layout; leave it alone
title: Untitled
author:
language: en

length:
  words: 3000             # each chapter's target
  rule: target            # target (within 200 words or 8%, whichever is more), minimum, or off
  chapters:               # exceptions, such as   12: {words: 5000, rule: minimum}

mode: full                # or quick: only plan, draft, continuity and state update

approve:
  plan: no                # yes: wait for you to approve each scene plan
  chapter: no             # yes: wait for you to approve each chapter

models:
  planner: opus
  writer: opus
  style-linter: sonnet
  character-linter: sonnet
  continuity-linter: sonnet
  cold-reader: sonnet     # keep it different from the writer
  state-updater: sonnet

gates:
  cold_read: 3.0          # the score out of 5 that a chapter must reach
  texture: 1              # passes over the flattest passages, from 0 to 3
  perplexity: record      # record, block, or off
