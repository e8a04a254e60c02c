"""Imports the code of the table and the result, a module at a time."""

from game.core.bots import Work


def import_table() -> Work[None]:
    import game.bulimia.bots.talk

    yield
    import game.bulimia.live

    yield
    import game.ui.bulimia.hand.screen

    yield
    import game.ui.bulimia.table.reveal

    yield
    import game.ui.bulimia.table.screen

    yield
    import game.ui.bulimia.result.screen  # noqa: F401
