"""Write the rule answers into docs/rules.md: `python -m scripts.rules_page`."""

from pathlib import Path

from azul_aurum.records.games import GAMES, GameKind
from azul_aurum.teach.rules.answers import Rule, topics_of

PAGE = Path(__file__).parents[1] / "docs" / "rules.md"
MARK = "<!-- The rest is written by `python -m scripts.rules_page`, from azul_aurum/teach/rules. -->"


def _row(rule: Rule) -> str:
    editions = f" *{rule.editions}*" if rule.editions else ""
    marks = " ".join(f"[{source}]" for source in rule.sources)
    refusals = ", ".join(f"`{refusal}`" for refusal in rule.refusals)
    return f"| {rule.question} | {rule.answer}{editions} | {marks} | {refusals} |"


def _section(game: GameKind) -> list[str]:
    lines = ["", f"## {game.title}"]
    for topic in topics_of(game):
        lines += [
            "",
            f"### {topic.title}",
            "",
            "| Question | Answer | Source | Refusals |",
            "|---|---|---|---|",
        ]
        lines += map(_row, topic.rules)
    return lines


def page() -> str:
    opening = PAGE.read_text("utf-8").partition(MARK)[0]
    return "\n".join([opening + MARK, *(line for game in GAMES.values() for line in _section(game)), ""])


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
