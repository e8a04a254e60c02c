"""A move's events, cut into the scenes that show them one after another."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from game.core.tuples import with_item
from game.gutbuster import rules
from game.gutbuster.events import (
    Ate,
    Banked,
    Busted,
    GotSweats,
    ReachedTarget,
    RoundBegan,
    Skipped,
    SpentWill,
    Threw,
)
from game.gutbuster.race import Runner
from game.gutbuster.state import AMBASSADOR_ROUNDS, Eater, Stakes, State
from game.gutbuster.view import SpectatorView
from game.play.seat import Players
from game.ui.gutbuster import words
from game.ui.gutbuster.names import remark
from game.ui.toolkit.names import in_sentences, isolated

Mood = Literal["waiting", "tumbling", "ate", "wavering", "bust", "banked", "skipped", "over"]

# In order of precedence: a scene has one sound.
CUES = {
    ReachedTarget: "finale",
    GotSweats: "sweats",
    SpentWill: "coin",
    Banked: "bank",
    Ate: "bite",
}


class Post(NamedTuple):
    """A line of the live chat."""

    at: int  # the event that it answers
    fan: str
    text: str
    about: int | None  # a seat


class Scene(NamedTuple):
    """All that the board shows. It holds nothing that a later scene will reveal."""

    mood: Mood
    state: State
    seat: int
    faces: tuple[int, ...] = ()
    plate: int = 0
    caption: str = ""
    speech: str = ""
    cue: str | None = None
    stakes: Stakes | None = None
    banked: Banked | None = None  # just now
    told: int = 0  # how many of the move's events have been shown, this scene's included
    call: str = ""  # the announcer's
    chat: tuple[Post, ...] = ()
    runners: tuple[Runner, ...] = ()  # in a race. Read their figures through `runners_now`

    @property
    def runners_now(self) -> list[Eater]:
        """The runners after the last round that the player has finished."""
        rounds = AMBASSADOR_ROUNDS if self.mood == "over" else self.state.turn.round - 1
        return [it.rounds[rounds] for it in self.runners]

    @property
    def to_beat(self) -> int | None:
        """The score to beat, once there is one: a friend's, or the best rival's in a last turn."""
        if friend := next((it for it in self.runners if not it.is_bot), None):
            return friend.score
        is_chase = not self.state.unopposed and rules.is_players_last_turn(self.state)
        return self.state.score_to_beat(self.seat) if is_chase else None

    @property
    def total(self) -> int:
        """The side's score with the plate, unless that has been dropped."""
        return self.state.side_score(self.seat) + (0 if self.mood == "bust" else self.plate)

    @property
    def bank_loses(self) -> bool:
        """Whether banking now loses for certain. In a daily, that is to finish behind every bot."""
        least = self.to_beat or min((it.score for it in self.runners_now), default=0)
        return self.total < least and rules.is_sides_last_turn(self.state)


def scenes_of(
    board: SpectatorView, events: Sequence[object], players: Players, first_line: int
) -> Iterator[Scene]:
    """The scenes that show one move.

    The last one stays on show. `first_line` varies the bots' remarks from game to game.
    """
    before, after, seat = board.before, board.state, board.before.turn.seat
    names, bot = in_sentences(players.names), players.bots[seat]
    # The mover's score and tokens have changed, but the turn has not yet passed.
    during = replace(before, eaters=with_item(before.eaters, seat, after.eaters[seat]))
    faces = before.turn.faces
    captions: list[str] = []
    unsaid: list[object] = []

    def speak() -> str:
        said = words.sentences(unsaid, names)
        unsaid.clear()
        return said

    def ending(event: Banked | Busted) -> str:
        number, banking = first_line + before.turn.round, isinstance(event, Banked)
        quote = f" “{remark(bot, players.avatars[seat], banking, number)}”" if bot else ""
        return words.sentence(event, names) + quote

    banked = None
    for told, event in enumerate(events, 1):
        if isinstance(event, RoundBegan):
            continue
        if isinstance(event, Skipped) and unsaid:  # a Bank came first, and gets its own moment
            caption, cue = " ".join(captions), _cue(unsaid)
            yield Scene(
                "banked", during, seat, (), 0, caption, speak(), cue, None, banked, told - 1
            )
            banked = None
        unsaid.append(event)
        match event:
            case Threw():
                faces = event.faces
                yield Scene("tumbling", before, seat, plate=before.turn.bites, cue="throw")
            case Ate():
                captions.insert(0, words.sum_of_throw(faces, event) + ("." if captions else ""))
            case Busted():
                captions.append(ending(event))
                caption = " ".join(captions)
                yield Scene(
                    "bust", during, seat, faces, event.lost, caption, speak(), "bust", told=told
                )
            case Banked():
                banked = event
                captions.append(ending(event))
            case Skipped():
                caption = words.sentence(event, names)
                yield Scene(
                    "skipped", during, event.seat, (), 0, caption, speak(), "sweats", told=told
                )
            case _:
                captions.append(words.sentence(event, names))

    last_cue = _cue(unsaid)
    last = at_rest(board, players, " ".join(captions), speak())
    yield last._replace(cue=last_cue, banked=banked, told=len(events))


def at_rest(board: SpectatorView, players: Players, caption: str = "", speech: str = "") -> Scene:
    """The scene that stays on show until the next move."""
    state, turn, stakes = board.state, board.state.turn, board.stakes
    mood: Mood
    if state.outcome:
        mood, prompt = "over", "The contest is over."
    elif stakes:
        mood = "wavering"
        prompt = "" if players.bots[turn.seat] else words.iron_will_question(stakes)
    elif turn.throws:
        mood, prompt = "ate", ""
    else:
        mood, prompt = "waiting", f"{isolated(players.names[turn.seat])} to throw."
    speech = f"{speech} {prompt}".strip()
    caption = caption if stakes else caption or prompt  # the controls ask about Iron Will
    return Scene(mood, state, turn.seat, turn.faces, turn.bites, caption, speech, stakes=stakes)


def _cue(events: list[object]) -> str | None:
    kinds = set(map(type, events))
    return next((cue for kind, cue in CUES.items() if kind in kinds), None)
