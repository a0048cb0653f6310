"""Play matches to test the Aurum tactics lesson's advice on bidding: about one trick for each card of 7 or more.

    python -m benchmarks.tactics

One side bids by that count, or by that count plus or minus a few. Its rivals always bid by the count, and everyone
then plays as the medium bot does.
"""

from functools import partial
from random import Random

from azul_aurum import bots
from azul_aurum.aurum.moves import Move
from azul_aurum.aurum.view import View

GAMES = 300
HIGH = 7


def bids_by_count(extra: int, view: View, rng: Random) -> Move:
    if view.phase != "bid":
        return bots.make("aurum", "greedy")(view, rng)
    wanted = sum(card.rank >= HIGH for card in view.hand) + extra
    return min(view.legal_moves(), key=lambda move: abs(move.card.rank - wanted) if move.card else 0)


def main() -> None:
    usual = partial(bids_by_count, 0)
    for players, rivals in ((3, {"rival": usual, "other rival": usual}), (4, {"rivals": usual})):
        for extra in (-2, -1, 0, 1, 2):
            result = bots.match(
                "aurum",
                {"tried": partial(bids_by_count, extra), **rivals},
                games=GAMES,
                progress=False,
                workers=1,
            )
            tried = next(each for each in result.standings if each.name == "tried")
            print(
                f"{players} players, count {extra:+}: wins {tried.win_rate:.0%} ({tried.low:.0%}-{tried.high:.0%})"
            )


if __name__ == "__main__":
    main()
