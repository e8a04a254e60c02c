"""How far a job has got, and the bar that shows it."""

from htpy import Node, label, progress, span

from game.play.scheduler import Timer

REPAINT_MS = 150


class Progress:
    share = 0.0

    def report(self, share: float) -> None:
        self.share = share

    def repaint(self) -> Timer:
        """A timer that keeps the bar moving, since a job does not paint until it ends."""
        return Timer(self, REPAINT_MS, lambda: None, paced=False)

    def view(self, words: str) -> Node:
        return label(".working")[span[words], progress(max=100, value=int(self.share * 100))]
