"""Second Helpings: two tabletop games. The names exported here are the public Python API."""

from game.catalog import read_record, replay
from game.core.errors import IllegalMoveError, MalformedError, RecordError

__all__ = ["IllegalMoveError", "MalformedError", "RecordError", "read_record", "replay"]
__version__ = "1.3.0"
