"""Running a command, and turning its errors into a message and an exit status."""

import io
import os
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from pkgutil import resolve_name

from faceapp.cli.arguments import COMMANDS, build_parser
from faceapp.core.error_log import explain
from faceapp.core.errors import Cancelled


def run(
    arguments: list[str], open_window: Callable[[str | None], int], loading: AbstractContextManager[None] | None = None
) -> int:
    """`loading` is entered while a command's code is imported."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A terminal may lack the script of a name. So would a file on Windows, in the system's code page.
            stream.reconfigure(encoding="utf-8" if sys.platform == "win32" else None, errors="backslashreplace")
    try:
        if not arguments:
            return open_window(None)
        if len(arguments) == 1 and arguments[0] not in COMMANDS and not arguments[0].startswith("-"):
            return open_window(arguments[0])
        parsed = build_parser().parse_args(arguments)
        with loading or nullcontext():
            from faceapp.cli.terminal import TerminalProgress

            command = resolve_name(f"faceapp.cli.{COMMANDS[parsed.command]}")
        with TerminalProgress() as progress:
            return int(command(parsed, progress))
    except (Cancelled, KeyboardInterrupt):
        message = "Cancelled. Run the same command to go on."
    except BrokenPipeError:  # The reader has seen enough, as with `| head`.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except Exception as error:
        message = explain(error)
    print(f"faceapp: {message}", file=sys.stderr)
    return 1
