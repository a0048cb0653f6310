"""The numbers that a rule answer may name in braces. They come from the engines, so no answer can drift."""

from azul_aurum.aurum import cards
from azul_aurum.aurum import rules as aurum
from azul_aurum.azul import rules as azul
from azul_aurum.core.language import listed


def _azul_numbers() -> dict[str, object]:
    return {
        "fewest_players": min(azul.FACTORIES),
        "most_players": max(azul.FACTORIES),
        "factories_for_2": azul.FACTORIES[2],
        "factories_for_3": azul.FACTORIES[3],
        "factories_for_4": azul.FACTORIES[4],
        "factory_size": azul.FACTORY_SIZE,
        "tiles_per_colour": azul.TILES_PER_COLOUR,
        "floor_costs": listed(azul.FLOOR_COSTS),
        "floor_spaces": len(azul.FLOOR_COSTS),
        "full_floor_cost": sum(azul.FLOOR_COSTS),
        "row_bonus": azul.ROW_BONUS,
        "column_bonus": azul.COLUMN_BONUS,
        "colour_bonus": azul.COLOUR_BONUS,
        "last_round": azul.LAST_ROUND,
    }


def _aurum_numbers() -> dict[str, object]:
    return {
        "fewest_players": min(aurum.SIDES),
        "most_players": max(aurum.SIDES),
        "top_metal_for_3": cards.DECKS[3][-1].rank,
        "top_metal_for_4": cards.DECKS[4][-1].rank,
        "top_gold_for_3": cards.SUPPLIES[3][-1].rank,
        "supply_for_4": listed(card.rank for card in cards.SUPPLIES[4]),
        "hand_size": aurum.HAND_SIZE,
        "low_gold_points": aurum.GOLD_POINTS[1],
        "middle_gold_points": aurum.GOLD_POINTS[4],
        "high_gold_points": aurum.GOLD_POINTS[7],
        "nuggets_to_win": aurum.NUGGETS_TO_WIN,
    }


# These are functions, since a list of numbers is punctuated differently in each language.
NUMBERS = {"azul": _azul_numbers, "aurum": _aurum_numbers}
