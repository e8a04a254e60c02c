"""Par for any game with a seed, whether or not its record has it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import partial

from game.core.record import Record
from game.gutbuster import rules, seeded
from game.gutbuster.solo import solo_of
from game.gutbuster.value_files import value_files_for
from game.play.scheduler import Job
from game.saves.storage import MirroredStorage
from game.saves.stored import load, text_of

PARS_KEY = "pars"
PARS_KEPT = 100


@dataclass(frozen=True)
class Known:
    pars: Mapping[str, int] = field(default_factory=dict)  # by seed and options, oldest first


class Pars:
    """Works out the pars that records lack, and stores the latest so as not to do it twice."""

    def __init__(self, storage: MirroredStorage) -> None:
        self._storage = storage
        self._known = self._stored()
        self._lacks_data = False

    def of(self, record: Record) -> int | None:
        par = solo_of(record).par
        return self._known.get(_key(record)) if par is None else par

    def job(self, records: Iterable[Record]) -> Job[int] | None:
        """The job that finds the first missing par, unless the solver could not be fetched."""
        for record in () if self._lacks_data else records:
            if seeded.is_seeded(record) and self.of(record) is None:
                key, needs = _key(record), value_files_for(rules.start(record.options, 1))
                work = partial(seeded.par, record)
                return Job(key, work, partial(self._keep, key), needs, self._give_up)
        return None

    def _stored(self) -> dict[str, int]:
        return dict((load(self._storage, PARS_KEY, Known) or Known()).pars)

    def _keep(self, key: str, par: int) -> None:
        self._known[key] = par
        latest = [*self._stored().items(), (key, par)][-PARS_KEPT:]
        self._storage.put_if_room(PARS_KEY, text_of(Known(dict(latest))))

    def _give_up(self) -> None:
        self._lacks_data = True


def _key(record: Record) -> str:
    return " ".join([solo_of(record).seed, *sorted(it for it, on in record.options.items() if on)])
