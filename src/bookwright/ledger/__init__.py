"""The ledger: what happened, what is true, and who believes what, under two clocks."""
