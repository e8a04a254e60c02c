"""asyncio's tasks, futures and locks, loaded on first use. A page has no sockets or processes.

Pyodide and PyScript import asyncio at start-up, though neither uses it until something is awaited.
"""


def __getattr__(name: str) -> object:
    if name.startswith("__"):
        raise AttributeError(name)
    del globals()["__getattr__"]

    from asyncio import coroutines, events, exceptions, futures, locks, queues, runners, tasks

    for part in (coroutines, events, exceptions, futures, locks, queues, runners, tasks):
        globals().update({public: getattr(part, public) for public in part.__all__})
    globals()["DefaultEventLoopPolicy"] = events._BaseDefaultEventLoopPolicy

    from pyodide.webloop import _initialize_event_loop

    _initialize_event_loop()
    return getattr(__import__(__name__), name)
