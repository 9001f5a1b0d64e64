"""A case on a drive that cannot be written to."""

import os
from contextlib import contextmanager
from unittest import mock


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@contextmanager
def read_only(folder):
    """The administrator can write whatever the permissions say, so is told no, and the files are compared after."""
    before, modes = contents(folder), {path: path.stat().st_mode for path in (folder, *folder.rglob("*"))}
    access = os.access

    def as_a_user(path, mode, **options):
        return access(path, mode, **options) and not (mode & os.W_OK and str(path).startswith(str(folder)))

    for path, mode in modes.items():
        path.chmod(mode & ~0o222)
    try:
        with mock.patch("os.access", as_a_user):
            yield
    finally:
        for path, mode in modes.items():
            path.chmod(mode)
    assert contents(folder) == before
