"""The card table, which everyone may see: covers, the reveal, and the pause between turns."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from htpy import Node, div

from game.bulimia.pile import Fate
from game.bulimia.reveal_progress import RevealProgress
from game.bulimia.reveal_timing import Beat, is_last_turn
from game.bulimia.view import Board
from game.core.seating import SeatChanged
from game.play.scheduler import Timer
from game.play.seat import Players, Request, Seats
from game.ui.bulimia import words
from game.ui.bulimia.editions.chosen import InEdition
from game.ui.bulimia.hand.screen import Hand, HandExits
from game.ui.bulimia.hand.seated import CardSeat
from game.ui.bulimia.hand.writing import HeckleDialog
from game.ui.bulimia.press.awards import Award
from game.ui.bulimia.press.sheet import Sheet
from game.ui.bulimia.table import ceremony, last_turn
from game.ui.bulimia.table import view as views
from game.ui.bulimia.table.back_issues import BackIssues
from game.ui.bulimia.table.cover import Cover, call, cover_view
from game.ui.bulimia.table.latest import latest_awards, latest_script, latest_sheet
from game.ui.bulimia.table.pile_dialog import PileDialog
from game.ui.bulimia.table.script import Reaction, Script
from game.ui.bulimia.table.stage import stage
from game.ui.bulimia.top_bar import card_bar
from game.ui.table.log import Chapter
from game.ui.table.screen import TABLE_KEYS, Exits, Table
from game.ui.toolkit.names import in_sentences
from game.ui.toolkit.phrases import seat_changed
from game.ui.toolkit.screen import Ui

COVER_MS = 600  # before a cover can be lifted: longer than any double tap
# Stages that share a scene are animated from one to the next.
SCENES = {"last-cards": "piles", "held": "decider", "award": "verdict"}
CUES = {"held": "finale", "award": "coin"}


class CardTable(InEdition, Table[CardSeat]):
    keys = (
        ("N", "Next: show a hand or the cards, or start a turn"),
        ("P", "Pause, and list the pile’s cards"),
        ("S", "Skip the showing of the cards"),
        ("G", "The news"),
        *TABLE_KEYS,
    )

    def __init__(self, ui: Ui, seats: Seats[CardSeat], exits: Exits) -> None:
        super().__init__(ui, seats, exits)
        self.avatars = self._players.avatars
        self._moves_told = len(seats.shared.update.events)
        self._beat_told = 0, -1  # a turn, and a beat of its reveal
        self._introduced: object = None  # the scene that has been announced
        self._armed = False

    @property
    def names(self) -> tuple[str, ...]:
        return in_sentences(self._players.names)

    @property
    def progress(self) -> RevealProgress | None:
        """How much of the latest reveal may be shown. None while hands are being chosen."""
        board, beat = self._board, self.seats.reveal.beat
        if board.actors:
            return None
        if not self.seats.shared.update.unwatched:
            return RevealProgress(board.reveals[-1], "standings")
        if beat is None:
            return RevealProgress(board.reveals[-1], "gate")
        return self._script[beat][0].moment

    @property
    def _script(self) -> Script:
        return latest_script(self.edition, self._players, self._board)

    @property
    def _awards(self) -> tuple[Award, ...]:
        return latest_awards(self.edition, self._players.names, self._board)

    @property
    def _is_last_turn(self) -> bool:
        return is_last_turn(self._board.reveals[-1], self._board.turns)

    @property
    def _several_devices(self) -> bool:
        return self.seats.presence().several_devices

    @property
    def _board(self) -> Board:
        return self.seats.shared.update.public

    @property
    def _players(self) -> Players:
        """The players. During a reveal, they have the names of those who played that turn."""
        update = self.seats.shared.update
        return (
            update.players._replace(names=self._names_last_turn)
            if update.unwatched
            else update.players
        )

    @property
    def _names_last_turn(self) -> tuple[str, ...]:
        """The names of those who played the latest finished turn."""
        update = self.seats.shared.update
        turns = words.names_by_turn(update.events, update.players.names)
        return turns[-1] if turns else update.players.names

    @property
    def _waiting(self) -> tuple[int, ...]:
        """The people at this device who have yet to seal."""
        own = ((n, seat.update.private) for n, seat in self.seats.own.items())
        return tuple(n for n, choices in own if choices and n in choices.view.actors)

    @property
    def _is_shared_device(self) -> bool:
        """Whether several people see this device, so that a hand on it needs a cover."""
        if not self._several_devices:
            return self._board.several_people or sum(not it for it in self._players.bots) > 1
        return self.seats.presence().shared_screen or len(self.seats.own) > 1

    @property
    def _turns_watched(self) -> int:
        return len(self._board.reveals) - bool(self.progress and self.progress.stage != "standings")

    @property
    def scene(self) -> str:
        if progress := self.progress:
            return SCENES.get(progress.stage, progress.stage)
        return f"cover-{next(iter(self._waiting), None)}"

    # Keeping up with the match.

    def resume(self) -> None:
        self._introduced = None

    def before_paint(self) -> None:
        update = self.seats.shared.update
        for events in update.events[self._moves_told :]:
            self.ui.say(*(seat_changed(it) for it in events if isinstance(it, SeatChanged)))
        self._moves_told = len(update.events)
        if update.unwatched and (beat := self.seats.reveal.beat) is not None:
            self._tell_beats_up_to(beat)
        scene = self.scene, len(self._board.reveals)
        if self.ui.top is self and self._introduced != scene:
            self._introduced, self._armed = scene, False
            self._introduce()
        if self in self.ui.screens:
            super().before_paint()

    def _tell_beats_up_to(self, latest: int) -> None:
        """Speak and sound the beats since the last paint, unless too many have been missed."""
        reveal, (turn, told) = self._board.reveals[-1], self._beat_told
        first = told + 1 if turn == reveal.turn else 0
        self._beat_told = reveal.turn, latest
        if latest - first <= len(reveal.piles):
            for number in range(first, latest + 1):
                beat, reaction = self._script[number]
                self.ui.say(*self._speech(beat, reaction))
                if (beat.is_fatal or number == latest) and (cue := _cue(beat, self._board)):
                    self.ui.cue(cue)

    def _introduce(self) -> None:
        """Do what is due as a scene opens: announce it, or open the hand or the result."""
        progress, board = self.progress, self._board
        if progress is None:
            if (
                self._waiting
                and not self._is_shared_device
                and (board.reveals or self._several_devices)
            ):
                self.show_hand()
            elif self._waiting or self._several_devices:
                self.ui.say(call(self._cover))
        elif progress.stage == "gate":
            self.ui.say("Everyone is done. Put the phone where everyone can see it.")
        elif progress.stage == "standings":
            self.dismiss_hint("hand")
            if board.outcome:
                self.show_result()
            else:
                self.ui.say(words.state_of_play(self.edition, board, self.names))

    def chapters(self) -> Sequence[Chapter]:
        update = self.seats.shared.update
        book = words.chapters(self.edition, update.events, self._board.turns, update.players.names)
        return book[: self._turns_watched + 1]

    # Between the reveals.

    def show_hand(self, seat: int | None = None) -> None:
        own = self.seats.own[self._waiting[0] if seat is None else seat]
        exits = HandExits(
            self.show_menu, self.show_sheets, None if self._is_shared_device else self.back
        )
        self.ui.open(Hand(self.ui, own, exits, apart=self._several_devices))

    def show_sheets(self) -> None:
        self.ui.hide_secrets()  # the sheets get passed round, so Back must not lead to a hand
        self.ui.open(BackIssues(self.ui, self.seats.shared.update, self._turns_watched))

    def deal(self) -> None:
        self.seats.shared.send(Request.GO_ON)

    def ready(self) -> None:
        for seat in self.seats.own.values():
            if seat.may(Request.READY):
                seat.send(Request.READY)

    def heckle(self, seat: int) -> None:
        self.ui.open(HeckleDialog(self.ui, self.seats.own[seat]))

    # The reveal.

    def timer(self) -> Timer | None:
        progress = self.progress
        waking = not self._armed and (progress.stage == "gate" if progress else bool(self._waiting))
        return Timer(self.scene, COVER_MS, self._arm, paced=False) if waking else None

    def _arm(self) -> None:
        self._armed = True

    def reveal(self) -> None:
        self.seats.reveal.begin()

    def skip(self) -> None:
        self.seats.shared.send(Request.WATCHED)

    def turn_over(self) -> None:
        if seat := self._seat_that_may_turn_over:
            seat.send(Request.TURN_OVER)

    @property
    def _seat_that_may_turn_over(self) -> CardSeat | None:
        seats = *self.seats.own.values(), self.seats.shared
        return next((it for it in seats if it.may(Request.TURN_OVER)), None)

    def show_pile(self, seat: int | None = None) -> None:
        assert self.progress
        moment, seats = self.progress, [pile.seat for pile in self.progress.reveal.piles]
        if seat is not None:
            moment = RevealProgress.at_end_of(moment.reveal, seats.index(seat))
        self.ui.open(PileDialog(self.ui, self._players, moment))

    def _speech(self, beat: Beat, reaction: Reaction | None) -> Iterator[str]:
        edition, moment, names = self.edition, beat.moment, self.names
        if moment.stage == "verdict":
            yield words.state_of_play(edition, self._board, names)
        elif moment.stage == "award":
            yield ceremony.spoken(self._players.names, self._awards[beat.award])
        elif self._is_last_turn:
            yield from last_turn.spoken(edition, names, beat)
        else:
            yield from words.pile_speech(edition, beat, names, self._players.bots)
            if reaction and moment.pile_is_done:
                yield f"{names[reaction.seat]}: {reaction.words}"

    # What is on show.

    @property
    def _cover(self) -> Cover:
        edition, players, board = self.edition, self._players, self._board
        sheet = self._latest_sheet if board.reveals else None
        waiting, teaching = self._waiting, self.hint_is_due("hand")
        if not self._several_devices:
            board = replace(board, several_people=self._is_shared_device)
            return Cover(edition, players, board, waiting, self._armed, teaching, sheet)
        own = self.seats.own  # a seal made here counts, even while it is on its way
        choosing = (n for n in board.actors if n in waiting or n not in own or players.bots[n])
        board = replace(board, actors=tuple(choosing), several_people=True)
        cover = Cover(edition, players, board, waiting, self._armed, teaching, sheet)
        presence = self.seats.presence()
        return cover._replace(
            away=presence.away, hecklers=self._hecklers, may_nudge=not presence.shared_screen
        )

    @property
    def _latest_sheet(self) -> Sheet:
        return latest_sheet(self.edition, self._names_last_turn, self._board)

    @property
    def _hecklers(self) -> tuple[int, ...]:
        own = self.seats.own
        return tuple(n for n in own if (it := own[n].update.private) and it.may_heckle)

    @property
    def _pause(self) -> views.Pause:
        shared = self.seats.shared
        return views.Pause(
            self.edition,
            self._players,
            self._board,
            self._latest_sheet,
            self._hecklers,
            hint=self.hint_is_due("plotting") and not self.seats.presence().shared_screen,
            can_deal=shared.may(Request.GO_ON),
            can_jump=shared.may(Request.PLAY_OUT),
            playing_out=shared.update.playing_out,
            can_be_ready=any(seat.may(Request.READY) for seat in self.seats.own.values()),
            not_ready=shared.update.not_ready,
        )

    def view(self) -> Node:
        progress, board = self.progress, self._board
        title = words.turn_title(progress.reveal.turn if progress else board.turn, board.turns)
        bar = card_bar(title, self._turns_watched > 0)
        if progress is None and (self._waiting or self._several_devices):
            return div(".table.two-sided.passing")[bar, cover_view(self._cover)]
        if progress is None:
            return div(".table")[bar, views.conferring_view(self.edition)]
        if progress.stage == "gate":
            return div(".table")[bar, views.gate_view(self._armed)]
        if progress.stage == "standings":
            return [bar, views.pause_view(self._pause)]
        return self._reveal_view(bar, *self._script[self.seats.reveal.beat or 0])

    def _reveal_view(self, bar: Node, beat: Beat, reaction: Reaction | None) -> Node:
        edition, players, moment = self.edition, self._players, beat.moment
        can_skip = self.seats.shared.may(Request.WATCHED)
        if moment.stage in ("verdict", "award"):
            given = self._awards[: beat.award + 1] if moment.stage == "award" else ()
            shown = ceremony.ceremony_view(edition, players.names, self._board, given)
            return div(".table.ceremony")[bar, shown, views.reveal_buttons(can_skip, False, False)]
        can_turn = moment.stage == "held" and self._seat_that_may_turn_over is not None
        # Several phones watch together. After the held card, Pause would catch a second tap.
        can_pause = not self._several_devices and moment.stage != "decider"
        buttons = views.reveal_buttons(can_skip, can_pause, can_turn)
        if self._is_last_turn:
            shown = last_turn.last_turn_view(edition, players.names, beat, can_turn)
            return div(".table.last-turn")[bar, shown, buttons]
        gauge = edition.gauge(moment.ladies, moment.pile.seat)
        shown = stage(edition, players, beat, reaction)
        return div(".table.two-sided.reveal")[bar, gauge, shown, buttons]


def _cue(beat: Beat, board: Board) -> str | None:
    """The sound for a beat, if it has one."""
    moment = beat.moment
    if moment.stage == "verdict":
        return "win" if board.outcome and board.outcome.winners else "dud"
    if not beat.new_cards:
        return CUES.get(moment.stage)
    if beat.is_fatal:
        return "blast" if moment.lady.fate is Fate.EXPLODED else "farewell"
    change = sum(moment.pile.effects[it].change for it in beat.landing)
    return "rise" if change > 0 else "fall" if change < 0 else "dud"
