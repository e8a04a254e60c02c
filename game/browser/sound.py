"""Sounds, synthesised on the spot, and the vibrations that go with them."""

from time import monotonic
from typing import Any, NamedTuple

from pyscript import window
from pyscript.ffi import to_js

from game.browser.dom import attempt, navigator

VOLUME = 0.16
SILENCE = 0.0001  # an exponential fade cannot reach zero
TOO_LATE_SECONDS = 0.25


class Tone(NamedTuple):
    start: float  # in seconds
    length: float
    pitch: float  # in hertz
    glide: float = 1  # the pitch at the end, as a multiple
    wave: str = "triangle"


def _tune(beat: float, *pitches: float) -> tuple[Tone, ...]:
    return tuple(Tone(n * beat, beat * 2.2, pitch) for n, pitch in enumerate(pitches))


TONES = {
    "throw": tuple(
        Tone(n * n * 0.012 + n * 0.03, 0.03, pitch, 0.5, "square")
        for n, pitch in enumerate((900, 1250, 760, 1100, 840))
    ),
    "bite": (Tone(0, 0.07, 240, 1.9), Tone(0.08, 0.09, 300, 1.9)),
    "bank": _tune(0.07, 523, 659, 784),
    "bust": (
        Tone(0, 0.22, 233, 0.94, "sawtooth"),
        Tone(0.24, 0.55, 196, 0.6, "sawtooth"),
        Tone(0.75, 0.2, 120, 0.4, "square"),  # the thud as the eater falls
    ),
    "coin": (Tone(0, 0.08, 1319, 1, "sine"), Tone(0.07, 0.45, 1976, 1, "sine")),
    "sweats": (Tone(0, 0.18, 600, 1.6, "sine"), Tone(0.2, 0.3, 950, 0.5, "sine")),
    "finale": _tune(0.12, 880, 880, 1175),
    "win": _tune(0.13, 523, 659, 784, 1047, 784, 1047),
    "card": (Tone(0, 0.04, 520, 0.6),),  # the same for every card in a secret hand
    "wanted": _tune(0.1, 659, 988),
    "done": (Tone(0, 0.14, 180, 0.5),),
    "rise": (Tone(0, 0.16, 392, 1.5),),
    "fall": (Tone(0, 0.16, 392, 0.66),),
    "dud": (Tone(0, 0.08, 150, 0.9, "square"),),
    "blast": (Tone(0, 0.8, 140, 0.15, "sawtooth"), Tone(0, 0.6, 97, 0.2, "square")),
    "farewell": _tune(0.24, 392, 349, 311, 262),
}
BUZZES = {
    "throw": [12, 40, 12, 60, 12],
    "bank": [25],
    "bust": [140],
    "finale": [40, 60, 40],
    "win": [60, 60, 60, 60, 180],
    "wanted": [80, 80, 80],
    "done": [25],
    "blast": [300],
    "farewell": [140],
}


class Speaker:
    def __init__(self) -> None:
        self._context: Any = None
        self._waiting: tuple[str, float] | None = None  # a cue, and when it was due

    def play(self, cue: str) -> None:
        if not hasattr(window, "AudioContext"):
            return
        self._context = window.shell.startSound()
        # A suspended context's clock stands still, so its tones would all sound when it resumed.
        self._waiting = cue, monotonic()
        if self._context.state == "running":
            self._play_waiting()
        else:
            attempt(self._context.resume(), lambda _: self._play_waiting())

    def _play_waiting(self) -> None:
        waiting, self._waiting = self._waiting, None
        if waiting and monotonic() - waiting[1] < TOO_LATE_SECONDS:
            for tone in TONES[waiting[0]]:
                self._sound(tone)

    def _sound(self, tone: Tone) -> None:
        start = self._context.currentTime + tone.start
        end = start + tone.length
        voice, level = self._context.createOscillator(), self._context.createGain()
        voice.type = tone.wave
        voice.frequency.setValueAtTime(tone.pitch, start)
        voice.frequency.exponentialRampToValueAtTime(tone.pitch * tone.glide, end)
        level.gain.setValueAtTime(VOLUME, start)
        level.gain.exponentialRampToValueAtTime(SILENCE, end)
        voice.connect(level).connect(self._context.destination)
        voice.start(start)
        voice.stop(end)


def vibrate(cue: str) -> None:
    # Browsers refuse, with a complaint, until the page has been touched.
    if cue in BUZZES and hasattr(navigator, "vibrate") and navigator.userActivation.hasBeenActive:
        navigator.vibrate(to_js(BUZZES[cue]))
