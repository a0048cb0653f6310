"""How to lay out a real table, as the score keeper explains it. Most of the words are rule answers."""

from collections.abc import Callable
from typing import Any

from azul_aurum import aurum, azul
from azul_aurum.aurum.cards import SUPPLIES
from azul_aurum.aurum.rules import SIDES
from azul_aurum.azul.rules import FACTORIES
from azul_aurum.core.language import _, listed, paragraphs, sentences
from azul_aurum.core.overlays import Scene
from azul_aurum.records.games import AURUM, AZUL
from azul_aurum.teach.exercises.making import walk
from azul_aurum.teach.exercises.model import Step
from azul_aurum.teach.exercises.subjects import CardGroups
from azul_aurum.teach.rules.answers import rules_of


def _set_up_azul(players: int, options: azul.Rules) -> Step:
    rules = rules_of(AZUL)
    table = walk("azul", "tables", "players=2").steps[list(FACTORIES).index(players)]
    caption = paragraphs(
        table.caption,
        rules["azul/set-up"].detail,
        rules["azul/deal"].gist,
        rules["azul/first-player"].gist,
        rules["azul/grey-wall"].gist if options.wall == "grey" else "",
    )
    return Step(caption, table.scene)


def _set_up_aurum(players: int, options: aurum.Rules) -> Step:
    rules = rules_of(AURUM)
    metals, deck, gold = walk("aurum", "cards", f"players={players}").steps
    has_teams = len(SIDES[players]) < players
    ranks = listed(card.rank for card in SUPPLIES[players])
    caption = paragraphs(
        _("Play in two teams, with partners opposite.") if has_teams else _("Everyone plays alone."),
        sentences(metals.caption, deck.caption),
        _("Lay the gold supply face up, with ranks {ranks}.", ranks=ranks),
        rules["aurum/deal"].gist,
        "" if options.starting_gold else rules["aurum/advanced"].gist,
        rules["aurum/first-player"].gist,
    )
    return Step(caption, Scene(CardGroups(metals.scene.subject.rows + gold.scene.subject.rows[:1])))


# Each takes the number of players and the game's `Rules`.
SET_UPS: dict[str, Callable[[int, Any], Step]] = {"azul": _set_up_azul, "aurum": _set_up_aurum}
