"""The `rename` and `move` commands."""

from argparse import Namespace

import faceapp
from faceapp.cli.terminal import TerminalProgress, plain


def run_rename(arguments: Namespace, progress: TerminalProgress) -> int:
    with faceapp.open_case(arguments.case, progress=progress) as case:
        case.rename_gallery(arguments.gallery, arguments.name)
    print(plain(f"The gallery {arguments.gallery} is now {arguments.name}."))
    return 0


def run_move(arguments: Namespace, progress: TerminalProgress) -> int:
    with faceapp.open_case(arguments.case, progress=progress) as case:
        moved = case.move(arguments.paths, to=arguments.to, source=arguments.source)
    print(plain(moved.sentence()))
    return 0
