import threading
from concurrent.futures import ThreadPoolExecutor

import numpy  # noqa: F401 - it loads a BLAS
import pytest

from faceapp.core import threads


def blas_threads():
    return {library["num_threads"] for library in threads._blas().info()}


@pytest.fixture
def two_blas_threads():
    with ThreadPoolExecutor(1) as passing:  # While the thread that set a limit lives, no other can change it.
        limit = passing.submit(threads._blas().limit, limits=2).result()
    yield
    limit.restore_original_limits()


def test_overlapping_calls_give_blas_its_threads_back_when_the_last_ends(two_blas_threads):
    first_began, second_began = threading.Event(), threading.Event()

    def first_work(_):
        first_began.set()
        assert second_began.wait(60)

    def second_work(_):
        second_began.set()
        first.result()
        return blas_threads()

    with ThreadPoolExecutor(1) as caller:
        first = caller.submit(threads.in_parallel, first_work, [1, 2])
        assert first_began.wait(60)
        assert threads.in_parallel(second_work, [1, 2]) == [{1}, {1}]
        assert blas_threads() == {2}
