"""A form that makes worksheets and table aids, for teachers who would rather not use a terminal."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from azul_aurum.app.base.actions import File
from azul_aurum.app.base.controller import Controller, Progress, Work
from azul_aurum.app.base.controls import Button, Menu, number_menu
from azul_aurum.app.base.screen import Rows, Screen
from azul_aurum.app.base.snapshots import Data, texts
from azul_aurum.core.chance import seed_from, seed_or_random
from azul_aurum.core.language import _
from azul_aurum.draw.pictures import scene_picture
from azul_aurum.records.games import GAMES
from azul_aurum.teach.worksheets import LENGTH, MAX_VERSIONS, TOPIC_TITLES, WorksheetPlan, fresh_seed

_LENGTHS = (4, 6, 8, 10, 12, 16, 20, 30)

Printer = Callable[[str, WorksheetPlan, Progress], File]
"""Makes the "worksheet" or the "aid" of a plan."""


@dataclass(frozen=True)
class WorksheetState:
    plan: WorksheetPlan
    next_seed: int
    example: bool
    """Whether the preview is a stand-in. A random question would make the saved notebook differ on every run."""
    printing: str = ""
    """What is being made: "worksheet", "aid" or nothing."""

    def with_plan(self, **changes: Any) -> "WorksheetState":
        return replace(self, plan=self.plan._replace(**changes), example=False)

    def with_other_questions(self) -> "WorksheetState":
        return replace(self.with_plan(seed=self.next_seed), next_seed=seed_from(self.next_seed) % 100_000)


class WorksheetController(Controller[WorksheetState]):
    layout = "worksheet"

    def __init__(self, game: str, seed: int | None, printer: Printer) -> None:
        first = fresh_seed() if seed is None else seed_or_random(seed)
        plan = WorksheetPlan(game, (), LENGTH, 1, "a4", first)
        super().__init__(WorksheetState(plan, fresh_seed(), example=seed is None))
        self.printer = printer

    def show(self, state: WorksheetState) -> Screen:
        plan, idle = state.plan, not state.printing
        first = next((plan._replace(seed=0) if state.example else plan).questions(0))
        known = TOPIC_TITLES[plan.game]
        topics = {"": _("Every topic"), **{name: _(title) for name, title in known.items()}}
        menus = (
            Menu(
                "game",
                _("Game"),
                value=plan.game,
                options={name: _(kind.title) for name, kind in GAMES.items()},
                on_change=lambda game: state.with_plan(game=game, topics=()),
            ),
            Menu(
                "topics",
                _("Topic"),
                value="".join(plan.topics),
                options=topics,
                on_change=lambda topic: state.with_plan(topics=(topic,) if topic else ()),
            ),
            number_menu(
                "length", _("Questions"), plan.length, _LENGTHS, lambda count: state.with_plan(length=count)
            ),
            number_menu(
                "versions",
                _("Versions"),
                plan.versions,
                range(1, MAX_VERSIONS + 1),
                lambda count: state.with_plan(versions=count),
            ),
            Menu(
                "paper",
                _("Paper"),
                value=plan.paper,
                options={"a4": "A4", "letter": _("US Letter")},
                on_change=lambda paper: state.with_plan(paper=paper),
            ),
        )
        return Screen(
            scene_picture(first.scene),
            _("For example: {question}", question=first.text)
            if state.example
            else _("Question 1: {question}", question=first.text),
            _("Choose what goes on the worksheet. The answers come after the questions."),
            rows=Rows(
                answers=tuple(replace(menu, enabled=idle) for menu in menus),
                actions=(
                    Button(
                        "worksheet",
                        _("Download"),
                        idle,
                        primary=True,
                        on_click=lambda: replace(state, example=False, printing="worksheet"),
                    ),
                    Button("other", _("Other questions"), idle, on_click=state.with_other_questions),
                    Button(
                        "aid",
                        _("Download the table aid"),
                        idle,
                        on_click=lambda: replace(state, example=False, printing="aid"),
                    ),
                ),
            ),
        )

    def due(self, state: WorksheetState) -> Work[WorksheetState] | None:
        if not state.printing:
            return None
        idle = replace(state, printing="")
        return Work(
            state,
            partial(self.printer, state.printing, state.plan),
            lambda file: idle,
            idle,
        )

    def to_data(self, state: WorksheetState) -> Data:
        return {
            "kind": "worksheet form",
            "game": state.plan.game,
            "topics": state.plan.topics,
            "questions": state.plan.length,
            "versions": state.plan.versions,
            "paper": state.plan.paper,
            "seed": state.plan.seed,
            "next_seed": state.next_seed,
            "untouched": state.example,
        }

    def from_data(self, data: Data) -> WorksheetState:
        plan = self.start.plan._replace(
            game=str(data["game"]),
            topics=texts(data["topics"]),
            length=int(data["questions"]),
            versions=int(data["versions"]),
            paper=str(data["paper"]),
            seed=int(data["seed"]),
        )
        return WorksheetState(plan, int(data["next_seed"]), example=bool(data["untouched"]))
