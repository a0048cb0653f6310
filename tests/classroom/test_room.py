"""Seats, with a pretend clock and pretend kernels."""

import asyncio
import functools
from unittest.mock import AsyncMock, Mock

import pytest
from nbformat.v4 import new_code_cell

from azul_aurum.classroom.lessons import Lesson
from azul_aurum.classroom.present import room as room_module
from azul_aurum.classroom.present.room import ASLEEP, GRACE, Limits, Room

ONE, TWO = (Lesson(name, "en", name, [], name) for name in ("one", "two"))
OWN = Lesson("own", "en", "own", [[new_code_cell("print = None")]], "own")
IDLE = 600


class Kernels(set):
    now = 0
    dead = frozenset()

    async def start_kernel(self, kernel_id, **_options):
        self.add(kernel_id)
        self.dead -= {kernel_id}
        await asyncio.sleep(0)

    async def shutdown_kernel(self, kernel_id, now):
        self.remove(kernel_id)

    def get_kernel(self, kernel_id):
        assert kernel_id in self
        return AsyncMock(is_alive=AsyncMock(return_value=kernel_id not in self.dead))


@pytest.fixture
def room(monkeypatch):
    monkeypatch.setattr(room_module, "Runner", lambda kernel, patience: AsyncMock(close=Mock()))
    kernels = Kernels()
    return Room(kernels, Limits(seats=3, each=1, idle=IDLE), clock=lambda: kernels.now)


async def wait(room, seconds=0):
    room.manager.now += seconds
    for _ in range(60):
        room.sweep()
        await asyncio.sleep(0)


def in_a_loop(test):
    return functools.wraps(test)(lambda **fixtures: asyncio.run(test(**fixtures)))


@in_a_loop
async def test_a_crowd_cannot_overrun_the_cap(room):
    seats = [room.take(f"pupil {number}", ONE) for number in range(20)]
    assert [seat is not None for seat in seats] == [True] * 3 + [False] * 17
    await wait(room)
    assert len(room.manager) == 3


@in_a_loop
async def test_a_visitor_has_one_seat_even_in_a_full_class(room):
    first, *_ = (room.take(name, ONE) for name in "abc")
    assert room.take("a", ONE) is first
    assert room.find("b", first.id) is None
    second = room.take("a", TWO)
    await wait(room)
    assert room.seats_of("a") == [second]
    assert room.find("a", first.id) is None


@pytest.mark.parametrize("moment", [0, 3, 60])
@pytest.mark.parametrize(("lesson", "kept"), [(ONE, True), (OWN, False)])
@in_a_loop
async def test_a_kernel_goes_on_to_the_next_lesson_only_after_the_courses_code(room, lesson, kept, moment):
    first = room.take("a", lesson)
    for _ in range(moment):
        await asyncio.sleep(0)
    second = room.take("a", TWO)
    await wait(room)
    assert await room.is_working(second)
    assert room.manager == {second.kernel.id}
    assert (second.kernel is first.kernel) == kept


@in_a_loop
async def test_a_reload_keeps_the_seat_and_leaving_frees_every_kernel(room):
    seat = room.take("a", ONE)
    room.leave(seat)
    await wait(room, GRACE - 1)
    assert room.take("a", ONE) is seat
    await wait(room, GRACE + 1)
    assert room.seats == [seat]
    room.leave(seat)
    await wait(room, GRACE + 1)
    assert not room.manager


@in_a_loop
async def test_an_open_page_that_nobody_uses_is_closed(room):
    busy, idle = room.take("a", ONE), room.take("b", ONE)
    await wait(room, IDLE - 1)
    room.hear(busy, used=True)
    room.hear(idle, used=False)
    await wait(room, 2)
    assert room.seats == [busy]


@in_a_loop
async def test_a_sleeping_phone_keeps_its_seat_until_someone_needs_it(room):
    asleep, *awake = (room.take(name, ONE) for name in "abc")
    await wait(room, ASLEEP + 1)
    for seat in awake:
        room.hear(seat, used=False)
    assert asleep in room.seats
    newcomer = room.take("d", ONE)
    assert room.seats == [*awake, newcomer]
    assert newcomer.kernel is not asleep.kernel
    assert room.take("e", ONE) is None


@in_a_loop
async def test_a_kernel_that_died_is_replaced_for_the_next_lesson(room):
    room.take("a", TWO)
    await wait(room)
    room.manager.dead = set(room.manager)
    seat = room.take("a", ONE)
    await wait(room)
    assert await room.is_working(seat)


@pytest.mark.parametrize("moment", range(5))
@in_a_loop
async def test_closing_at_any_moment_leaves_no_kernel(room, moment):
    for name in "abc":
        room.take(name, ONE)
    room.take("a", TWO)
    for _ in range(moment):
        await asyncio.sleep(0)
    await room.close()
    await wait(room)
    assert not room.manager
