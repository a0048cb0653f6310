"""Playing a game: the table and its set-up, the coach, replays, puzzles and bot matches."""
