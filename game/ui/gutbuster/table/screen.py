"""The dice table. The phone lies between the players, and nothing is secret."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from htpy import Node

from game.core.bots import Work
from game.core.text import name_key
from game.gutbuster import race
from game.gutbuster.events import Event
from game.gutbuster.moves import Bank, Bust, Move, Roll, Will
from game.gutbuster.scoring import DICE_COUNTS
from game.gutbuster.state import State
from game.gutbuster.value_files import value_files_for
from game.gutbuster.view import OwnView, SpectatorView
from game.play.scheduler import Job, Timer
from game.play.seat import TAKE_BACK_MS, Request, Seat, Seats
from game.ui.gutbuster import words
from game.ui.gutbuster.options import COACH, DICE_COUNTS_CHOSEN
from game.ui.gutbuster.table.commentary import commented
from game.ui.gutbuster.table.moments import Moments
from game.ui.gutbuster.table.props import Advice, Props
from game.ui.gutbuster.table.scenes import Scene, at_rest, scenes_of
from game.ui.gutbuster.table.view import TIPS, table_view
from game.ui.table.log import Chapter
from game.ui.table.screen import Exits, Table, Undo
from game.ui.toolkit.names import in_sentences
from game.ui.toolkit.screen import Ui

DiceSeat = Seat[SpectatorView, OwnView, Event]

HOLD_MS = {"tumbling": 520, "bust": 1900, "banked": 1100, "skipped": 1500, "over": 1300}
STILL_TUMBLE_MS = 150  # with reduced motion
UNDO_SECONDS = TAKE_BACK_MS // 1000
USUAL_DICE = 2
MOST_COUNTS_KEPT = 24
NO_DATA = Advice(reason="The coach’s figures could not be fetched.")


class DiceTable(Table[DiceSeat]):
    skin = "fair"
    key_lists = ("dice table", "any table")

    def __init__(
        self, ui: Ui, seats: Seats[DiceSeat], exits: Exits, find_best: Work[int | None] | None
    ) -> None:
        super().__init__(ui, seats, exits)
        self._best_job = Job("best", lambda: find_best, self._found_best) if find_best else None
        self.personal_best: int | None = None  # of these players, in a game with no opponent
        self.scenes: list[Scene] = []  # the one on show, then those to come
        self._staged: tuple[int, State] | None = None  # how many moves they follow, and to where
        self._moments: Moments
        self._advice: dict[State, Advice] = {}
        self._can_jump = False
        board = seats.shared.update.public
        self._runners: tuple[race.Runner, ...] = (board.friend,) if board.friend else ()
        if board.day:
            self._runners = race.known_bots(board.day) or race.BOTS_AT_THE_START
        self._undo_seconds = UNDO_SECONDS

    # Keeping up with the match.

    def before_paint(self) -> None:
        update = self.seats.shared.update
        moves, board = len(update.events), update.public
        if self._staged != (moves, board.state):
            one_more = self._staged is not None and moves == self._staged[0] + 1
            if one_more:
                self._moments.note(update.events[-1])
            else:
                self._moments = Moments(board.state, update.events)
            line = self._moments.first_line
            latest = [*scenes_of(board, update.events[-1], update.players, line)] if moves else []
            latest = commented(latest or [at_rest(board, update.players)], self._moments, moves)
            self.scenes = latest if one_more else latest[-1:]
            self._staged = moves, board.state
            self._begin_scene(with_sound=one_more)
        if self._at_rest:  # any earlier, it would tell how the throw ends
            self._can_jump = self.seats.shared.may(Request.PLAY_OUT) or update.playing_out
        super().before_paint()

    def resume(self) -> None:
        self._undo_seconds = UNDO_SECONDS

    def _begin_scene(self, with_sound: bool = True) -> None:
        self.resume()
        self.ui.say(self.scenes[0].speech)
        if self._undo_is_closing:
            self.ui.say(f"You have {UNDO_SECONDS} seconds to undo it.")
        if with_sound and (cue := self.scenes[0].cue):
            self.ui.cue(cue)

    @property
    def _at_rest(self) -> bool:
        return len(self.scenes) == 1

    @property
    def tap_context(self) -> object:
        """The screen and, on a shared phone, the seat to act: Roll passes between people."""
        return self, self.scenes[0].seat if len(self.seats.own) > 1 else None

    @property
    def pauses_match(self) -> bool:
        return not (self._at_rest or self.seats.shared.update.playing_out)

    def timer(self) -> Timer | None:
        moment, mood = (self._staged, len(self.scenes)), self.scenes[0].mood
        if not self._at_rest:
            still = mood == "tumbling" and self.ui.platform.device().reduced_motion
            return Timer(moment, STILL_TUMBLE_MS if still else HOLD_MS[mood], self.skip)
        if mood == "over":
            return Timer(moment, HOLD_MS[mood], self.show_result)
        if self._undo_is_closing and self._undo_seconds > 1:
            return Timer((moment, self._undo_seconds), 1000, self._count_down, paced=False)
        return None

    def _count_down(self) -> None:
        self._undo_seconds -= 1

    def skip(self) -> None:
        if self.scenes[0].mood == "over":
            self.show_result()
        elif self._at_rest:
            self.seats.shared.send(Request.HURRY)
        else:
            del self.scenes[0]
            self._begin_scene()

    def show_menu(self) -> None:
        """Show the last scene now, or the log and the menu would be ahead of the board."""
        while not self._at_rest:
            self.skip()
        super().show_menu()

    def chapters(self) -> Sequence[Chapter]:
        update = self.seats.shared.update
        return words.chapters(update.events, update.players.names)

    # The player's choices.

    @property
    def _moves(self) -> tuple[Move, ...]:
        scene = self.scenes[0]
        seat = self.seats.own.get(scene.seat)
        if seat is None or seat.update.private is None:
            return ()
        if scene.mood == "tumbling":  # a quick tap then acts on whatever the dice bring
            return (Roll(self._dice), *([Bank()] if seat.update.public.bankable else []))
        return seat.update.private.moves if self._at_rest else ()

    @property
    def _dice(self) -> int:
        players, seat = self.seats.shared.update.players, self.scenes[0].seat
        chosen = {
            name_key(who): count for who, count in self.ui.settings[DICE_COUNTS_CHOSEN].items()
        }
        last = chosen.get(players.people[seat]) or chosen.get(name_key(players.names[seat]))
        usual = last if type(last) is int and last in DICE_COUNTS else USUAL_DICE
        return self.scenes[0].state.turn.dice or usual

    def pick(self, count: int) -> None:
        person = self.seats.shared.update.players.people[self.scenes[0].seat]
        others = [it for it in self.ui.settings[DICE_COUNTS_CHOSEN].items() if it[0] != person]
        self.ui.settings[DICE_COUNTS_CHOSEN] = dict([*others, (person, count)][-MOST_COUNTS_KEPT:])

    def roll(self) -> None:
        self._choose(Roll(self._dice))

    def bank(self) -> None:
        self._choose(Bank())

    def will(self) -> None:
        self._choose(Will())

    def bust(self) -> None:
        self._choose(Bust())

    def _choose(self, move: Move) -> None:
        if not self._at_rest:  # the dice are in the air
            self.skip()
            if self.scenes[0].mood != "ate":
                return  # the throw went wrong: the tap was not meant for what comes next
        self.decline_sound()
        if not self._coached:  # the coach takes the tip's place
            self.dismiss_tip(self.scenes[0].mood)
        self.seats.own[self.scenes[0].seat].send(move)

    @property
    def _undoer(self) -> DiceSeat | None:
        return next((seat for seat in self.seats.own.values() if seat.may(Request.TAKE_BACK)), None)

    @property
    def _undo_is_closing(self) -> bool:
        return self._at_rest and bool(self._undoer) and self.seats.shared.may(Request.HURRY)

    def undo(self) -> None:
        assert self._undoer
        self.ui.say("The Bank is undone.")
        self._undoer.send(Request.TAKE_BACK)

    def undo_of_ending(self) -> Undo | None:
        if self._undoer is None:
            return None
        update = self.seats.shared.update
        bank = update.events[-1][0]
        return Undo(words.sentence(bank, in_sentences(update.players.names)), self.undo)

    # A daily's bots, which have not run yet if the app has just been opened.

    def _bots_job(self) -> Job[tuple[race.Runner, ...]]:
        work = partial(race.run_bots, self.seats.shared.update.public.day)
        return Job("bots", work, partial(setattr, self, "_runners"), race.DATA_FILES, self._no_bots)

    def _no_bots(self) -> None:
        self._runners = ()
        self.ui.notify(words.NO_BOTS)

    def _found_best(self, best: int | None) -> None:
        self.personal_best, self._best_job = best, None

    # The coach.

    @property
    def _coached(self) -> bool:
        return self.ui.settings[COACH] and not self.seats.shared.update.public.unaided

    def job(self) -> Job[Any] | None:
        state = self.scenes[0].state
        if self._runners is race.BOTS_AT_THE_START:
            return self._bots_job()
        if not (self._coached and self._at_rest and self._moves) or state in self._advice:
            return self._best_job
        lost = partial(self._advice.__setitem__, state, NO_DATA)
        return Job(state, partial(_advise, state), self._advised, value_files_for(state), lost)

    def _advised(self, advice: Advice) -> None:
        scene = self.scenes[0]
        self._advice = {scene.state: advice}
        self.ui.say("Coach:", advice.headline, advice.reason)
        if (seat := self.seats.own[scene.seat]).may(Request.COACHED):
            seat.send(Request.COACHED)

    def view(self) -> Node:
        scene, shared, moves = self.scenes[0], self.seats.shared, self._moves
        advice = self._advice.get(scene.state) if self._at_rest and moves else None
        tip = "ate" if scene.mood == "tumbling" else scene.mood  # or the stage would jump
        is_own = scene.seat in self.seats.own and not shared.update.players.bots[scene.seat]
        return table_view(
            Props(
                scene._replace(runners=self._runners),
                shared.update.players,
                shared.update.public.practice,
                self._dice,
                moves,
                advice=(advice or Advice()) if self._coached else None,
                tip=tip if moves and tip in TIPS and self.tip_is_due(tip) else None,
                offer_sound=bool(moves) and scene.mood == "waiting" and self.sound_offer_is_due,
                personal_best=self.personal_best,
                can_undo=self._undoer is not None,
                undo_seconds=self._undo_seconds if self._undo_is_closing else None,
                can_skip=not self._at_rest or scene.mood == "over" or shared.may(Request.HURRY),
                can_jump=self._can_jump and self._undoer is None,
                playing_out=shared.update.playing_out,
                has_seat=bool(self.seats.own) or not self.seats.presence().several_devices,
                is_waiting=not (is_own or scene.mood == "over"),
            )
        )


def _advise(state: State) -> Work[Advice]:
    from game.ui.gutbuster.table.coach import advise  # only the coach loads the solver

    return (yield from advise(state))
