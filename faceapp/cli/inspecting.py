"""The `status` and `check` commands."""

import json
from argparse import Namespace

from faceapp.case import browsing, checking, models, reporting
from faceapp.case.case import Case
from faceapp.cli.terminal import TerminalProgress, plain
from faceapp.core.files import printable
from faceapp.core.wording import counted


def run_status(arguments: Namespace, progress: TerminalProgress) -> int:
    with Case(arguments.case) as case:
        status, failed = browsing.status(case), browsing.skipped_files(case, failed=True)
        partly_read = browsing.partly_read(case)
    facts = {
        "photos": status.photos,
        "faces": status.faces,
        "people": status.people,
        "models": status.pack.info.name if status.pack else None,
        "galleries": [gallery.name for gallery in status.galleries],
        "trained": sorted(status.indexes),
        "not_pictures": status.not_pictures,
    }
    provisional = bool(status.pack and status.pack.provisional)
    if provisional:
        progress.say(models.PROVISIONAL_WARNING)
    if arguments.json:
        more = {"fingerprint": status.pack and status.pack.info.fingerprint, "provisional": provisional}
        lists = {
            key: [{"path": file.path, "reason": file.reason} for file in files]
            for key, files in (("failed", failed), ("partly_read", partly_read))
        }
        print(json.dumps({**facts, **more, **lists}))
        return 0
    for key, value in {**facts, "partly_read": len(partly_read), "failed": len(failed)}.items():
        shown = f"{value:,}" if isinstance(value, int) else ", ".join(value) if isinstance(value, list) else value
        print(plain(f"{key.replace('_', ' ').capitalize() + ':':14}{shown or 'none'}"))
    for file in failed + partly_read:
        print(plain(f"  {printable(file.path)}: {file.reason}"))
    return 0


def run_check(arguments: Namespace, progress: TerminalProgress) -> int:
    with Case(arguments.case) as case:
        if arguments.repair or arguments.redetect:
            checking.repair(case, progress, arguments.redetect)
        found = checking.check(case, progress)
    for missing in found.missing[:20]:
        progress.say(f"Original not at hand: {missing}")
    if found.missing:
        progress.say(f"{counted(len(found.missing), 'original')} could not be compared. Searching still works.")
    progress.clear()
    for problem in found.problems:
        print(plain(problem))
    if found.repairable:
        progress.say("To make crops, vectors and indexes again, run this with --repair.")
    if not found.problems:
        print("The case is sound.")
    return 1 if found.problems else 0


def run_report(arguments: Namespace, progress: TerminalProgress) -> int:
    with Case(arguments.case) as case:
        reporting.write_report(case, arguments.search, arguments.output)
    progress.say(f"Wrote {printable(arguments.output)}.")
    return 0
