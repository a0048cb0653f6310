"""`azul-aurum rules`: a rule's answer, in a terminal."""

import argparse
import json

from azul_aurum.app import course
from azul_aurum.core.language import _
from azul_aurum.draw.pictures import scene_picture
from azul_aurum.records.games import GAMES
from azul_aurum.teach.rules.answers import Rule, topics_of, with_game_title
from azul_aurum.teach.rules.search import search


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "words",
        nargs="*",
        metavar="WORDS",
        help=_("A question in everyday words, in English or Japanese. With none, the topics are listed."),
    )
    parser.add_argument("--json", action="store_true", help=_("Answer in JSON, for another program to read."))


def run(args: argparse.Namespace) -> int:
    """Ends with 1 if nothing was close, as grep does."""
    question = " ".join(args.words).strip()
    found = search(question, list(GAMES.values()))
    if args.json:
        topics = {} if found else {"topics": _topics()}
        print(json.dumps({"answers": list(map(_facts, found)), **topics}, indent=2))
    elif found:
        # Not every console has a real minus sign.
        print("\n".join(_answer(*found)).replace("−", "-"))
    else:
        if question:
            print(_("No rule is close to that. Try other words, or choose a topic."))
        for topic, questions in _topics().items():
            print(topic, *questions, sep="\n  ")
    return int(bool(question) and not found)


def _topics() -> dict[str, list[str]]:
    return {
        with_game_title(game, topic.title): [rule.question for rule in topic.rules]
        for game in GAMES.values()
        for topic in topics_of(game)
    }


def _answer(rule: Rule, *others: Rule) -> list[str]:
    step = course.step(*rule.practice)
    lines = [with_game_title(rule.game, rule.question), "", rule.explanation, rule.credit]
    lines.append(_("Practise it: {step}", step=step.title))
    if others:
        lines += [
            "",
            _("Or did you mean:"),
            *(f"  {with_game_title(other.game, other.question)}" for other in others),
        ]
    return lines


def _facts(rule: Rule) -> dict[str, object]:
    step, (caption, scene) = course.step(*rule.practice), rule.example.work_out()
    return {
        "id": rule.id,
        "game": rule.game.name,
        "question": rule.question,
        "answer": rule.answer,
        "editions": rule.editions,
        "sources": rule.sources,
        "example": {"caption": caption, "picture": scene_picture(scene).alt},
        "practice": {"lesson": step.lesson, "step": step.number, "title": step.title},
        "refusals": rule.refusals,
    }
