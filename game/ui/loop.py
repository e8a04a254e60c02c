"""The loop that every tap goes round: message, method, view, paint."""

from collections.abc import Iterable
from functools import partial
from random import Random

from game.core.record import Record
from game.play.scheduler import Action, Actor, Scheduler
from game.ui.app import App
from game.ui.games import locks
from game.ui.screens import launch
from game.ui.screens.home import Home
from game.ui.toolkit.frame import Layer, frame, scene_of
from game.ui.toolkit.messages import deliver, draw
from game.ui.toolkit.party import Party
from game.ui.toolkit.platform import Frame, Platform
from game.ui.toolkit.preferences import PACE, PACES, SHORTCUTS, THEME
from game.ui.toolkit.taps import Shown, Tap, TapGuard, Verdict

TOO_FAST = "That button has just changed. Stop for a moment, and then tap it."
FOR_ANY_SCREEN = (
    "show_keys",
    "export_everything",
    "make_room",
    "show_phones",
)  # messages that the loop answers itself


class Loop:
    def __init__(self, platform: Platform, chance_rng: Random, bot_rng: Random) -> None:
        self.app = App(platform, self.run, chance_rng, bot_rng)
        self.ui = self.app.ui
        self.ui.screens.append(Home(self.app))
        self.offered = frozenset[str]()  # the messages of the controls that may be used now
        self._scheduler = Scheduler(platform, self.run)
        self._page: Layer | None = None
        self._taps = TapGuard()
        self._bookmark = self.app.saves.bookmark()
        self._visible = True
        self._party: Party | None = None
        self._amiss: str | None = None  # at a table of phones

    # What the platform tells the app.

    def lock(self, query: str) -> bool:
        """Before `start`, switch on what the address asks for. Returns whether that is stored."""
        asked = {part.partition("=")[0] for part in query.removeprefix("?").split("&")}
        names = asked & locks().keys()
        return bool(names) and self.ui.settings.change(dict.fromkeys(names, True))

    def start(self, fragment: str = "", early_taps: Iterable[str] = (), name: str = "") -> None:
        """Open on a shared link, or where the player left off.

        What she opened while loading stays on top of that, and Back leads to it.
        `name` is what she has typed on an invitation.
        """
        bookmark = self._bookmark
        if fragment.startswith(launch.JOIN_PREFIX):
            self._accept(fragment, early_taps, name)
            return

        def arrive() -> None:
            self.refresh()
            for message in early_taps:  # unpainted, so that the page she is reading stays put
                self.draw()
                if message in self.offered:
                    self._deliver(message)
            opened = self.ui.screens[1:]
            self.ui.close_all()
            launch.arrive(self.app, fragment, bookmark)
            self.ui.screens += opened

        self.run(arrive)

    def _accept(self, invitation: str, early_taps: Iterable[str], name: str) -> None:
        """Home is never painted, or it would take the keyboard away as she types."""

        def arrive() -> None:
            self.refresh()
            launch.arrive(self.app, invitation, None)

        self.run(arrive)
        if name:
            self.enter("rename", name)
        for message in early_taps:
            self._send(message)

    def tap(self, tap: Tap) -> None:
        verdict = self._taps.judge(tap, Shown(self.ui.top.tap_context, self.offered))
        if verdict is Verdict.DELIBERATE and tap.message:
            self._send(tap.message)
        elif verdict is Verdict.INSISTENT and not self.ui.notice:
            self.run(partial(self.ui.notify, TOO_FAST))

    def enter(self, message: str, value: str) -> None:
        self._send(message, value)

    def go_back(self) -> None:
        self.run(self.ui.top.back)

    def travel_back(self) -> None:
        """The browser's Back. It photographs where it lands, so that is never a hand."""
        secret = any(screen.private for screen in self.ui.screens)
        self.run(self.ui.hide_secrets if secret else self.ui.top.back)

    def follow_link(self, fragment: str) -> None:
        self.run(lambda: launch.arrive(self.app, fragment, None))

    def set_visible(self, visible: bool) -> None:
        self._visible = visible
        if self._party:
            self._party.set_visible(visible)
        self.run(self.refresh if visible else self.ui.hide_secrets)

    def refresh(self) -> None:
        """Another tab may have saved something."""
        self.app.storage.refresh()
        self.app.saves.migrate()
        self.ui.settings.load()
        if self.app.live:
            self.app.live.catch_up()
        self.ui.top.resume()

    def reclaim_bookmark(self) -> None:
        """Tabs share one bookmark, and a reload should return to this tab's."""
        self.app.saves.set_bookmark(self._bookmark)

    @property
    def takes_shortcuts(self) -> bool:
        return self.ui.settings[SHORTCUTS]

    def show_keys(self) -> None:
        from game.ui.screens.keys import Keys

        top = self.ui.top
        self.ui.close(top) if isinstance(top, Keys) else self.ui.open(Keys(self.ui, top.keys))

    def export_everything(self) -> None:
        self.app.export_everything()

    def make_room(self) -> None:
        from game.ui.screens.room import MakeRoom

        self.ui.open(MakeRoom(self.app))

    def show_phones(self) -> None:
        assert self._party
        self._party.show_phones()

    # The loop itself.

    @property
    def record(self) -> Record | None:
        """Of the game that is open."""
        finished = next(filter(None, (s.record for s in reversed(self.ui.screens))), None)
        return finished or (self.app.live.match.record if self.app.live else None)

    def run(self, action: Action = lambda: None) -> None:
        """Carry one action out, and paint. Whatever goes wrong, the player gets a way out."""
        ui, notice = self.ui, self.ui.notice
        try:
            action()
            self._follow()
            if ui.notice and ui.notice is not notice and ui.notice is not (notice and notice.hides):
                ui.say(ui.notice.text)
            self._paint()
        except Exception as error:
            from game.ui.screens.recovery import Recovery

            ui.platform.report(error)
            ui.speech.clear()  # it may name a secret card
            if not (self._party and self._party.outlasts_a_fault()):
                recovery = Recovery(self.app, error, self.record)
                ui.close_all()
                ui.open(recovery)
            self._follow()
            self._paint()

    def _send(self, message: str, *value: str) -> None:
        # A control that has left the screen does nothing, however late its tap arrives.
        if message in self.offered:
            self.run(partial(self._deliver, message, *value))

    def _deliver(self, message: str, *value: str) -> None:
        if self.ui.notice and not self.ui.notice.offer_export and message != "dismiss_notice":
            self.ui.notice = self.ui.notice.hides
        top = self.ui.top
        top.opener = message
        deliver(self if message in FOR_ANY_SCREEN else top, message, *value)

    def _follow(self) -> None:
        screens, followed = self.ui.screens, None
        while followed != screens:  # following may open or close a screen
            followed = list(screens)
            if party := self.ui.party:
                party.before_paint()
            for screen in followed:
                if screen in screens:
                    screen.before_paint()
        if not any(screen.in_play for screen in screens):
            self.app.live = None
        if party or self._party:
            self._follow_party(party)

    def _follow_party(self, party: Party | None) -> None:
        last, self._party = self._party, party
        if last and last is not party:
            last.close()
        if party:
            party.flush()
        amiss, self._amiss = self._amiss, party.sign() if party else None
        if self._amiss and self._amiss != amiss:
            self.ui.say(f"{self._amiss}.")

    def _paint(self) -> None:
        ui, top, live = self.ui, self.ui.top, self.app.live
        bookmark = next(filter(None, (s.bookmark for s in reversed(ui.screens))), None)
        if party := self._party:
            bookmark = party.bookmark
        if bookmark != self._bookmark:
            self._bookmark = bookmark
            self.reclaim_bookmark()
        html = self.draw()
        speech, ui.speech = " ".join(ui.speech), []
        depth, awake = len(ui.screens) - 1, self._visible and bool(live or party)
        theme, to_show, ui.to_show = ui.settings[THEME], ui.to_show, None
        ui.platform.paint(
            Frame(html, scene_of(top), top.opener, speech, depth, theme, awake, to_show)
        )
        match: list[Actor] = [live] if live else []
        paused = top.pauses_match and (top.in_play or not party)  # no menu stops other phones
        running: list[Actor] = [top, *([] if paused else match)]
        if not self._visible:
            running = match if party else []
        pace = PACES[ui.settings[PACE]]
        self._scheduler.schedule([*ui.screens, *match], running, pace)

    def draw(self) -> str:
        ui, top = self.ui, self.ui.top
        under = next(screen for screen in reversed(ui.screens) if not screen.dialog)
        html, messages = draw(top.view)
        layer = Layer(scene_of(top), html)
        if not top.dialog:
            self._page = layer
        elif not self._page or self._page.scene != scene_of(under):
            self._page = Layer(scene_of(under), draw(under.view).html)
        dialog, pace = layer if top.dialog else None, PACES[ui.settings[PACE]]
        signs = ui.notice, self.app.storage.has_unsaved, self._amiss if under.shows_sign else None
        whole = draw(partial(frame, under.skin, pace, self._page, dialog, *signs))
        self.offered = messages | whole.messages
        return str(whole.html)
