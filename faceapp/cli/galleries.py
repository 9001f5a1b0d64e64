"""The `rename` and `move` commands."""

from argparse import Namespace

from faceapp.case.case import Case
from faceapp.case.upkeep import galleries
from faceapp.cli.searching import gallery_ids
from faceapp.cli.terminal import TerminalProgress, plain


def run_rename(arguments: Namespace, progress: TerminalProgress) -> int:
    with Case(arguments.case) as case:
        galleries.rename(case, gallery_ids(case, [arguments.gallery])[0], arguments.name)
    print(plain(f"The gallery {arguments.gallery} is now {arguments.name}."))
    return 0


def run_move(arguments: Namespace, progress: TerminalProgress) -> int:
    with Case(arguments.case) as case:
        source = None if arguments.source is None else gallery_ids(case, [arguments.source])[0]
        moved = galleries.move_paths(case, arguments.paths, arguments.to, source)
    print(plain(moved.sentence()))
    return 0
