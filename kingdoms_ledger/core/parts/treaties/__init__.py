"""Treaties, alliances, hand-overs and sightings, written once for every game."""
