"""Guessing which orders a message in ordinary words means. `guesser.guess` is the way in.

A guess is made in five stages. Take "Build a mine in Oak, and keep it quiet" as the message.

1. `tokens` cuts it into words. `vocabulary` puts a *mark* on each word that the campaign knows:
   "build" is a verb, "mine" is a *term* (one of a field's choices), and "Oak" is a *thing*.
2. `manners` finds the phrases that say how or when an order is meant, such as "keep it quiet".
   `pieces` cuts the message into *pieces* at its commas and conjunctions, and `non_orders` sets
   aside the questions and the plans.
3. A *clause* is a run of pieces that may be one order. A *frame* is an order with its declared
   words, and a *slot* is one of its fields. `search` tries each likely frame on each clause, and
   `fills` offers it a *fill*, which is some words taken as the value of a slot. `answers` looks
   for an answer to an offer in the same clause.
4. `judging` scores each *candidate* by what it explains, less the *doubt* that its unexplained
   words raise (`doubts`, `subjects`). One that passes is a *reading*. `division` picks the
   readings that explain the most of the message between them.
5. `completion` supplies what went unsaid, such as the capital, and `steps` makes the result.

To teach it a new word, look first at the order's own `Phrasing`, and then at `thesaurus`,
`manners`, `answer_words` and `readiness`. Add the message to tests/guessing/messages.
"""
