"""The class's vote on one move."""

from collections import Counter
from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Vote:
    ballots: tuple[tuple[str, str], ...] = ()
    """Each voter's id with their move, in the order in which they were cast."""
    is_closed: bool = False

    def move_of(self, voter: str) -> str:
        return dict(self.ballots).get(voter, "")

    def with_ballot(self, voter: str, move: str) -> "Vote":
        """Return the vote with this ballot in place of the voter's last. Once it is closed, nothing changes."""
        if self.is_closed:
            return self
        return replace(self, ballots=(*(each for each in self.ballots if each[0] != voter), (voter, move)))

    def result(self) -> list[tuple[str, int]]:
        """Return each move with its votes, the most popular first. In a tie, the one that was chosen first leads."""
        return Counter(move for _voter, move in self.ballots).most_common()
