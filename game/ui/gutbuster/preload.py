"""Imports the code of the table and the result, a module at a time."""

from game.core.bots import Work


def import_table() -> Work[None]:
    import game.gutbuster.live

    yield
    import game.ui.gutbuster.table.scenes

    yield
    import game.ui.gutbuster.table.commentary

    yield
    import game.ui.gutbuster.table.view

    yield
    import game.ui.gutbuster.table.screen

    yield
    import game.ui.gutbuster.result.screen  # noqa: F401
