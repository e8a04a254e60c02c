"""The fields that a record of solo Ambassador may have: its seed, and what goes with one."""

from dataclasses import replace
from typing import Any, NamedTuple

from game.core import limits
from game.core.record import Record, without_empty
from game.core.text import distinct_names, plain
from game.core.values import expect_text


class Rival(NamedTuple):
    """Someone who played alone on the same seed, and sent the score to be beaten."""

    name: str
    choices: str  # a character for each: see `seeded.CHOICES`
    coached: bool = False
    practice: bool = False
    person: str = ""  # the sender's lasting id; links from release 1.1.0 have none
    score: int | None = None  # so that lists need not replay the choices

    def to_json(self) -> dict[str, Any]:
        fields = self._asdict()
        if not self.person:
            del fields["person"]
        if self.score is None:
            del fields["score"]
        return fields


class Solo(NamedTuple):
    seed: str = ""  # fixes the dice that are still to be thrown
    par: int | None = None  # what the expert scores on that seed
    practice: bool = False  # the player had met that seed before
    rival: Rival | None = None
    answers: Rival | None = None  # in a link that is sent back: the game that `rival` answers
    reply: bool = False  # not a game, but a copy of one that was sent, with the answer as its rival


def solo_of(record: Record) -> Solo:
    """A record's solo fields. One of the wrong type is ignored: it may be another program's."""
    fields = record.game_fields
    seed = fields.get("seed")
    if type(seed) is not str or not (seed.isascii() and 0 < len(seed) <= limits.NAME_LENGTH):
        return Solo()
    return Solo(
        seed,
        _read_score(fields.get("par")),
        fields.get("practice") is True,
        _read_rival(fields.get("rival")),
        _read_rival(fields.get("answers")),
        fields.get("reply") is True,
    )


def with_solo(record: Record, **changes: Any) -> Record:
    """The record with some fields of `Solo` changed, and with no other fields of its game."""
    seed, par, practice, rival, answers, reply = solo_of(record)._replace(**changes)
    games = {"rival": rival and rival.to_json(), "answers": answers and answers.to_json()}
    fields = without_empty({"seed": seed, "practice": practice, **games, "reply": reply})
    return replace(record, game_fields=fields if par is None else fields | {"par": par})


def keep_own_fields(record: Record) -> Record:
    players = tuple(replace(it, game_fields={}) if it.game_fields else it for it in record.players)
    return with_solo(replace(record, players=players))


def rival_name(record: Record) -> str:
    """What to call the challenger: never blank, and never the player's own name."""
    solo, own = solo_of(record), record.names[0]
    if solo.rival is None:
        return ""
    if solo.practice and not solo.rival.person and solo.rival.name == own:
        return "First attempt"  # release 1.1.0 made a rival of the player's own link
    return distinct_names([own, plain(solo.rival.name) or "Your friend"])[1]


def _read_rival(value: object) -> Rival | None:
    match value:
        case {"name": str(name), "choices": str(choices), **rest}:
            person = rest.get("person")
            return Rival(
                expect_text(name, limits.NAME_LENGTH, "a name"),
                expect_text(choices, limits.MOVES, '"choices"'),
                rest.get("coached") is True,
                rest.get("practice") is True,
                person if type(person) is str and len(person) <= limits.ID_LENGTH else "",
                _read_score(rest.get("score")),
            )
    return None


def _read_score(value: object) -> int | None:
    return value if type(value) is int and 0 <= value < limits.SCORE else None
