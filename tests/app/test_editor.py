import re
from random import Random

import pytest

from azul_aurum import InvalidInput, widgets
from azul_aurum.app.base import snapshots
from azul_aurum.app.base.controller import Event, Progress
from azul_aurum.app.base.controls import Editor
from azul_aurum.app.base.static_copy import static_sections
from azul_aurum.app.play.bot_editor import EditorController, EditorState
from azul_aurum.app.play.bot_trial import try_bot
from azul_aurum.app.play.games import parts_of
from azul_aurum.app.session import CANCEL, Session
from azul_aurum.bots.players import NAMES
from azul_aurum.records.games import AZUL, GAMES
from azul_aurum.web import first_screens
from tests.app.test_contract import CALLS
from tests.games import played_out
from tests.user import User

FIRST = "def my_bot(view, rng):\n    return view.legal_moves()[0]\n"


def last(view, rng):
    return view.legal_moves()[-1]


@pytest.fixture
def pupil():
    first_screens.install_widget_display()
    user = User(widgets.match("azul", {"last": last, "my_bot": last}, editor=True))
    user.set("games", 12)
    user.set("opponent", "random")
    return user


def tried(pupil, code):
    pupil.set("code", code)
    pupil.press("play")
    return pupil.control("code").marked, pupil.message


@pytest.mark.parametrize("game", GAMES)
def test_each_games_example_plays_and_each_phrase_works_in_it(pupil, game):
    pupil.set("game", game)
    pupil.set("opponent", "random")
    pupil.press("play")
    result = pupil.widget.result
    assert (result.game, result.names, result.games) == (game, ("my_bot", "random"), 12)
    primer, position = parts_of(game).primer, played_out(GAMES[game].new(4, 1), moves=0).game
    lines = "".join(f"        {phrase}\n" for phrase, _gives in primer.phrases)
    code = re.sub(r"(        \w+ = .*\n)", lambda first: first[0] + lines, primer.code, count=1)
    trial = try_bot(code, lambda bot: bot(position.view(position.to_move), Random(0)) and result)
    assert (trial.problem, bool(trial.printed)) == ("", True)


def test_each_game_keeps_its_own_code_and_opponents(pupil):
    pupil.set("opponent", "my_bot")
    tried(pupil, FIRST)
    assert pupil.widget.result.names == ("my_bot", "my_bot #2")
    pupil.set("game", "aurum")
    assert list(pupil.control("opponent").options) == list(NAMES)
    pupil.set("code", " ")
    pupil.press("example")
    assert pupil.control("code").value == parts_of("aurum").primer.code
    pupil.set("game", "azul")
    assert FIRST in pupil.download("save").content.decode()


@pytest.mark.parametrize(
    ("code", "line", "words"),
    [
        ("\ndef my_bot(view, rng)\n    pass", 2, "Line 2: SyntaxError: expected ':'"),
        ("def my_bot(view, rng):\nreturn 1", 2, "Line 2: IndentationError"),
        ("def my_bot(view, rng):\n\u3000return 1", 2, "half-width"),
        ("def my_bot(view, rng):\n    return “1R2”", 2, "half-width"),
        ("def my_bot(view, rng):\nreturn 1", 2, "indent by four more"),
        ("def my_bot(view, rng):\n    return mov", 2, "name's spelling"),
        ("import nothing_like_it", 1, "Line 1: ModuleNotFoundError"),
        ("def half(n):\n    return n / 0\ndef my_bot(view, rng):\n    return half(1)", 2, "Line 2: ZeroDiv"),
        ("def my_bot(view, rng):\n    view.preview('9Z9')", 2, "9Z9"),
        ("def my_bot(view, rng):\n    return my_bot(view, rng)", 2, "RecursionError"),
        ("def my_bot(view, rng):\n    raise KeyboardInterrupt", 2, "KeyboardInterrupt"),
        ("raise SystemExit", 1, "SystemExit"),
        ("\ndef my_bot(view):\n    pass", 2, "takes two arguments"),
        ("\ndef my_bot(view, rng):\n    pass", 2, "gave no move"),
        ("def my_bot(view, rng):\n    return 7", 1, "Return one of the moves"),
        ("def bot(view, rng):\n    pass", 0, "def my_bot(view, rng):"),
        ("\0", 0, "null bytes"),
    ],
)
def test_a_mistake_is_shown_at_its_line_and_the_code_is_kept(pupil, code, line, words):
    marked, message = tried(pupil, code)
    assert (marked, pupil.screen.tone, pupil.control("code").value) == (line, "bad", code)
    assert words in message
    assert "Game" not in message


def test_the_mark_stays_until_the_lines_move(pupil):
    tried(pupil, "x = 1\ny = z")
    pupil.set("code", "x = 1\ny = ")
    assert pupil.control("code").marked == 2
    pupil.set("code", "\nx = 1\ny = ")
    assert pupil.control("code").marked == 0


def test_tabs_count_as_the_editor_shows_them(pupil):
    tried(pupil, "def my_bot(view, rng):\n\tmoves = view.legal_moves()\n    return moves[0]")
    assert pupil.widget.result.games == 12


def test_the_end_of_what_is_printed_is_shown(pupil):
    tried(pupil, "for n in range(5000):\n    print(n)\n1 / 0")
    assert (len(pupil.screen.moves), pupil.screen.moves[-1]) == (30, "4999")


def test_stop_keeps_the_games_so_far(pupil):
    session = pupil.session
    session.send(Event("play"))
    assert (pupil.control(CANCEL).label, pupil.offers("code")) == ("Stop", False)
    progress = Progress(lambda share: share >= 0.25 and progress.stop())
    session.end_work(session.begin_work(progress)())
    assert "Stopped after 3 games." in pupil.message


@pytest.fixture
def trap(tmp_path):
    """Code that leaves a file if it is run, and that file."""
    return f"open({str(tmp_path / 'ran')!r}, 'w').close()\n{FIRST}", tmp_path / "ran"


def test_only_the_button_runs_code(pupil, trap):
    code, ran = trap
    pupil.set("code", code)
    pupil.session.send(Event("play"))
    snapshot = pupil.controller.snapshot()
    stored = snapshots.write({"work": [{"variant": "", "owner": "", "now": snapshot, "before": snapshot}]})

    class Store:
        texts = iter([stored])

        def newer(self):
            return next(self.texts, None)

        def put(self, text):
            return ""

    back = User(Session(EditorController(AZUL, {}, 0), Store()))
    assert "a loop that never ends" in back.message
    back.press("undo start again")
    back.session.open_link(code.encode())
    back.send(Event("code", code.encode()))
    static_sections(back.controller)
    assert (back.control("code").value, ran.exists()) == (code, False)
    back.press("play")
    assert ran.exists()


def test_outside_a_site_there_is_no_editor_and_nothing_is_run(trap):
    code, ran = trap
    snapshot = EditorController(AZUL, {}, 0).to_data(EditorState("azul", 0, (("azul", code),), running=True))
    user = User(widgets.match("azul", editor=True))
    assert "JupyterLab" in user.control("no editor").label
    assert not any(isinstance(each, Editor) for each in user.screen.controls().values())
    for session in (user.session, *(make() for name, make in CALLS.items() if name != "editor")):
        with pytest.raises(InvalidInput, match="damaged"):
            session.controller.restore(snapshot)
        session.send(Event("code", code))
        session.open_link(code.encode())
        for name in session.screen().controls():
            session.send(Event(name, code.encode()))
    user.set("games", 12)
    user.press("play")
    assert (user.widget.result.games, ran.exists()) == (12, False)
