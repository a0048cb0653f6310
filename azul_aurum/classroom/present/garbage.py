"""Free the server's unused objects in many short searches, since each search holds up the whole class."""

import asyncio
import gc


async def keep_collecting(pause_seconds: float = 0.1, full_search_every: int = 1200) -> None:
    """Search the new objects for garbage after every pause, and now and then search them all.

    Left alone, Python searches when the number of objects has grown. Here new screens replace old ones, so the
    number hardly grows. A search would come late, and have everybody's screens to look through.
    """
    gc.freeze()  # What is loaded by now stays for good, so no search need look through it.
    gc.disable()
    try:
        while True:
            for _search in range(full_search_every):
                await asyncio.sleep(pause_seconds)
                gc.collect(1)
            gc.collect()
    finally:
        gc.enable()
        gc.unfreeze()
