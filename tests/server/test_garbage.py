"""The server frees objects that refer to each other, although Python's own searches are turned off."""

import asyncio
import gc
import weakref

from azul_aurum.classroom.present import garbage


class Cycle:
    def __init__(self):
        self.itself = self


async def pauses(count):
    for _pause in range(count):
        await asyncio.sleep(0)


def test_new_garbage_goes_at_once_and_old_garbage_at_the_full_search():
    async def main():
        collecting = asyncio.create_task(garbage.keep_collecting(0, full_search_every=20))
        await pauses(1)
        kept = Cycle()
        old, new = weakref.ref(kept), weakref.ref(Cycle())
        await pauses(3)
        del kept
        await pauses(3)
        assert (new(), bool(old())) == (None, True)
        await pauses(20)
        assert old() is None
        collecting.cancel()

    asyncio.run(main())
    assert gc.isenabled()
