"""The `status`, `check` and `report` commands."""

import json
from argparse import Namespace
from collections.abc import Callable, Iterator
from dataclasses import asdict

import faceapp
from faceapp.api import prompting
from faceapp.cli.terminal import TerminalProgress, plain
from faceapp.core.errors import ReadOnlyCase
from faceapp.core.wording import counted, printable

_COUNTED = ("photos", "faces", "people", "models", "galleries", "trained", "not_pictures")
_LISTED = ("failed", "partly_read", "unopened", "waiting")


def run_status(arguments: Namespace, progress: TerminalProgress) -> int:
    with faceapp.open_case(arguments.case, progress=progress) as case:
        status = case.status()
    if status.provisional:
        progress.say(prompting.PROVISIONAL_WARNING)
    if status.read_only:
        progress.say(str(ReadOnlyCase()))
    print(json.dumps(asdict(status)) if arguments.json else "\n".join(map(plain, _status_lines(status))))
    return 0


def _status_lines(status: faceapp.Status) -> Iterator[str]:
    for key in (*_COUNTED, *_LISTED):
        value = len(getattr(status, key)) if key in _LISTED else getattr(status, key)
        shown = f"{value:,}" if isinstance(value, int) else ", ".join(value) if isinstance(value, list) else value
        yield f"{key.replace('_', ' ').capitalize() + ':':14}{shown or 'none'}"
    yield from status.warnings
    yield from ["  To read them again: faceapp read-again CASE"] * bool(status.to_read_again)
    for each in status.unfinished_imports:
        source = f"of {printable(each.path)} " if each.path else ""
        yield f"  The import {source}into {each.gallery} is unfinished: faceapp resume CASE"
    for key in _LISTED:
        yield from (f"  {printable(file.path)}: {file.reason}" for file in getattr(status, key))


def _check_report(arguments: Namespace, progress: TerminalProgress) -> int:
    if arguments.repair or arguments.redetect:
        raise faceapp.FaceAppError("--report only looks at a file. Repair the case in a run of its own.")
    with faceapp.open_case(arguments.case, progress=progress) as case:
        found = case.check_report(arguments.report)
    print("\n".join(map(plain, [found.conclusion, *found.notes])))
    return 0 if found.is_genuine else 1


def run_check(arguments: Namespace, progress: TerminalProgress) -> int:
    if arguments.report:
        return _check_report(arguments, progress)
    with faceapp.open_case(arguments.case, progress=progress) as case:
        found = case.check(repair=arguments.repair, redetect=arguments.redetect)
    for missing in found.missing[:20]:
        progress.say(f"Original not at hand: {missing}")
    if found.missing:
        progress.say(f"{counted(len(found.missing), 'original')} could not be compared. Searching still works.")
    progress.clear()
    for line in [*(found.problems or [found.conclusion]), *found.warnings]:
        print(plain(line))
    if found.repairable:
        progress.say("To make crops, vectors and indexes again, run this with --repair.")
    return 1 if found.problems else 0


def run_report(arguments: Namespace, progress: TerminalProgress) -> int:
    with faceapp.open_case(arguments.case, progress=progress) as case:
        writers: dict[str, Callable[..., list[str]]] = {
            "search": case.report,
            "comparison": case.report_comparison,
            "person": case.report_person,
            "group": case.report_person,
            "gallery": case.report_gallery,
        }
        kind = next(kind for kind in writers if getattr(arguments, kind) is not None)
        options = {name: getattr(arguments, name) for name in ("full", "paper", "conclusion")}
        altered = writers[kind](getattr(arguments, kind), arguments.output, **options)
    progress.say(f"Wrote {printable(arguments.output)}.")
    if arguments.output.suffix.lower() == ".pdf" and not arguments.full:
        progress.say("It withholds everyone who was not taken forward in a review. To have them all, give --full.")
    for line in [prompting.ALTERED, *altered] if altered else []:
        progress.say(line)
    return 1 if altered else 0
