"""Progress and messages on standard error."""

import signal
import sys
import threading
import time
from typing import Any, Self

from faceapp.core.progress import Progress
from faceapp.core.wording import duration


def plain(text: str) -> str:
    """A file name can hold line breaks and escape codes, which would act on the terminal."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


class TerminalProgress(Progress):
    """A bar on a terminal, and a line now and then in a log. Ctrl+C cancels; a second one interrupts."""

    def __init__(self) -> None:
        super().__init__()
        self._bar: Any = None
        self._title = ""
        self._reported = time.monotonic()
        self._handler: Any = None

    def __enter__(self) -> Self:
        if threading.current_thread() is threading.main_thread():
            self._handler = signal.signal(signal.SIGINT, self._interrupt)
        return self

    def __exit__(self, *_: object) -> None:
        self.clear()
        if self._handler:
            signal.signal(signal.SIGINT, self._handler)

    def _interrupt(self, *_: object) -> None:
        signal.signal(signal.SIGINT, signal.default_int_handler)
        self.cancel()

    def changed(self) -> None:
        step = self.step
        if sys.stderr.isatty():
            from tqdm import tqdm

            if step.done == 0 or self._bar is None or step.title != self._title:
                self._title = step.title
                self.clear()
                layout = "{l_bar}{bar}| {unit} [{elapsed}<{remaining}]" if step.is_footage else None
                self._bar = tqdm(
                    desc=step.title,
                    total=step.total,
                    initial=step.done,
                    leave=False,
                    unit_scale=True,
                    delay=0.3,
                    bar_format=layout,
                )
            self._bar.unit = step.amount() if step.is_footage else ""
            self._bar.update(step.done - self._bar.n)
        elif time.monotonic() - self._reported > 10:
            self._reported = time.monotonic()
            left = f", {duration(step.seconds_left)} left" if step.seconds_left else ""
            print(f"{step.title}: {step.amount()}{left}", file=sys.stderr)

    def clear(self) -> None:
        if self._bar is not None:
            self._bar.close()
            self._bar = None

    def say(self, message: str) -> None:
        self.clear()
        print(plain(message), file=sys.stderr)

    def confirm(self, question: str) -> bool:
        """False when nobody is there to answer."""
        if not (sys.stdin and sys.stdin.isatty() and sys.stderr.isatty()):
            return False
        self.clear()
        print(f"{question} [y/N] ", end="", file=sys.stderr, flush=True)
        return sys.stdin.readline().strip().lower() in ("y", "yes")
