"""`azul-aurum rules`: answer a question about a rule."""

import argparse
import json
from collections.abc import Sequence

from azul_aurum.app.course import contents
from azul_aurum.core.language import _, paragraphs
from azul_aurum.draw.pictures import scene_picture
from azul_aurum.records.games import GAMES
from azul_aurum.teach.rules.answers import Rule, topics_of, with_game_title
from azul_aurum.teach.rules.search import SearchResult, search


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "words",
        nargs="*",
        metavar="WORDS",
        help=_("A question in everyday words, in English or Japanese. With none, the topics are listed."),
    )
    parser.add_argument("--json", action="store_true", help=_("Answer in JSON, for another program to read."))


def run(args: argparse.Namespace) -> int:
    """Print the answer. Return 1 if a question has no sure answer, as grep does when it finds nothing."""
    question = " ".join(args.words).strip()
    result = search(question, list(GAMES.values()))
    if args.json:
        print(json.dumps(_result_as_json(result), indent=2))
    else:
        lines = _result_lines(result) if question else _topic_lines()
        # Not every console has a real minus sign.
        print("\n".join(lines).replace("−", "-"))
    return 1 if question and not result.answer else 0


def _questions_by_topic() -> dict[str, list[str]]:
    return {
        with_game_title(game, topic.title): [rule.question for rule in topic.rules]
        for game in GAMES.values()
        for topic in topics_of(game)
    }


def _topic_lines() -> list[str]:
    return ["\n  ".join([topic, *questions]) for topic, questions in _questions_by_topic().items()]


def _question_lines(rules: Sequence[Rule]) -> list[str]:
    return [f"  {with_game_title(rule.game, rule.question)}" for rule in rules]


def _result_lines(result: SearchResult) -> list[str]:
    rule, others = result
    if not rule:
        return [result.doubt, *(_question_lines(others) or _topic_lines())]
    lines = [with_game_title(rule.game, rule.question), "", paragraphs(rule.explanation, rule.credit)]
    if rule.practice:
        lines.append(_("Practise it: {step}", step=contents.step(*rule.practice).title))
    if others:
        lines += ["", _("Or did you mean:"), *_question_lines(others)]
    return lines


def _result_as_json(result: SearchResult) -> dict[str, object]:
    others = [_rule_as_json(rule) for rule in result.others]
    if result.answer:
        return {"answers": [_rule_as_json(result.answer), *others]}
    return {"answers": [], "nearest": others, "topics": _questions_by_topic()}


def _rule_as_json(rule: Rule) -> dict[str, object]:
    example, practice = None, None
    if rule.example:
        caption, scene = rule.example.work_out()
        example = {"caption": caption, "picture": scene_picture(scene).alt}
    if rule.practice:
        step = contents.step(*rule.practice)
        practice = {"lesson": step.lesson, "step": step.number, "title": step.title}
    return {
        "id": rule.id,
        "game": rule.game.name,
        "question": rule.question,
        "answer": rule.answer,
        "editions": rule.editions,
        "sources": rule.sources,
        "example": example,
        "practice": practice,
        "refusals": rule.refusals,
    }
