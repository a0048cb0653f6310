"""What the labs and the `score` command work out, with no screen.

A *scenario* is the one board, trick or round that a scoring lab shows. A *draft* is a whole table that someone is
copying into the position lab. *Standings* are a whole game's scores, round by round.
"""
