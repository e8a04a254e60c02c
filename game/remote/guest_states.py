"""All that one guest may know of a hosted party."""

from collections.abc import Mapping, Sequence

from game.catalog import rules_of
from game.core.record import compact
from game.party.open_match import OpenMatch
from game.party.party import Lobby
from game.play.seat import Request
from game.remote.hosted import GuestMember, Hosted
from game.remote.messages import Knock, Overview, Playing, State
from game.saves.games import SavedGames


def guest_state(
    guest: GuestMember,
    hosted: Hosted,
    lobby: Lobby,
    settings: Mapping[str, str],
    knocks: Sequence[Knock],
    match: OpenMatch | None,
    saves: SavedGames,
) -> State:
    overview = Overview(
        guest.id,
        lobby,
        hosted.in_lobby,
        Playing(match.game, match.id) if match else None,
        hosted.decision,
        hosted.controller,
        settings,
        hosted.gathering.evening.game_ids,
        finished=_game_to_keep(hosted.unsent_games(guest), saves),
    )
    if guest.id == hosted.controller:
        offered = match.shared.update.requests if match else ()
        requests = tuple(it for it in offered if isinstance(it, Request))
        overview = overview._replace(knocks=tuple(knocks), requests=requests)
    if match is None:
        return State(overview, None)
    seat = match.live.match.seating.seat_of(guest.id)
    return State(overview, (match.shared if seat is None else match.seats[seat]).update)


def _game_to_keep(game_ids: Sequence[str], saves: SavedGames) -> tuple[str, str] | None:
    """The id and the text of the first of these games. The text is empty if it was deleted."""
    for game_id in game_ids:
        record = saves.record(game_id)
        # A game that an earlier release finished still names its anonymous writers.
        return game_id, compact(
            rules_of(record.game).anonymised(record).to_json()
        ) if record else ""
    return None
