"""Guessing which orders a message in ordinary words means. `guesser.guess` is the way in.

The message is cut into words (`tokens`), and the words that this campaign knows are marked
(`vocabulary`). It is then cut into pieces at its commas and conjunctions (`pieces`). For each run
of pieces, each likely order's fields are filled from the marks (`fills`, `clauses`), and the words
left over count against it (`doubts`). The readings that explain the most become the guess.
"""
