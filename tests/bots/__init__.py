"""Random players, one module for each game and add-on, named after it.

A game's module has `founding(rng, nation)`: the lines that found a nation and give it the means
to play. Every module has `order(rng, mine, others, fresh)`: one line that is usually legal, given
the DM's JSON sheets of the nation that acts and of the others, and `fresh()` for an unused name.
Over a few hundred calls, each of the module's own verbs should succeed.

The standard parts' modules, such as `treaties`, play every game, so their `order` takes the game's
name after `rng`.
"""
