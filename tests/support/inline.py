"""Stands in for the pool of worker processes, which take seconds to start."""

import pickle
from concurrent.futures import ThreadPoolExecutor


class InlinePool:
    """Runs the workers' function on a thread of this process. What would cross to a worker is still pickled."""

    def __init__(self, *_, **__):
        self._thread = ThreadPoolExecutor(1)

    def schedule(self, function, arguments):
        return self._thread.submit(lambda: _copied(function(*_copied(arguments))))

    def stop(self):
        self._thread.shutdown(wait=False, cancel_futures=True)

    def join(self):
        self._thread.shutdown()


def _copied(value):
    return pickle.loads(pickle.dumps(value))
