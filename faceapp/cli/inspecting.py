"""The `status`, `check` and `report` commands."""

import json
from argparse import Namespace

from faceapp.case import browsing, models
from faceapp.case.case import Case
from faceapp.case.search import caveats
from faceapp.case.upkeep import checking
from faceapp.cli.terminal import TerminalProgress, plain
from faceapp.core.errors import ReadOnlyCase
from faceapp.core.files import printable
from faceapp.core.wording import counted
from faceapp.records.coverage import Unread
from faceapp.reports import reporting
from faceapp.reports.gathering import ALTERED


def run_status(arguments: Namespace, progress: TerminalProgress) -> int:
    with Case(arguments.case) as case:
        status = browsing.status(case)
        unfinished = browsing.unfinished_imports(case)
        unseen = {
            "failed": browsing.skipped_files(case, Unread.FAILED),
            "partly_read": browsing.partly_read(case),
            "unopened": browsing.skipped_files(case, Unread.UNOPENED),
            "waiting": browsing.skipped_files(case, Unread.WAITING),
        }
        read_only = case.read_only
    gallery_of = {gallery.id: gallery.name for gallery in status.galleries}
    facts = {
        "photos": status.photos,
        "faces": status.faces,
        "people": status.people,
        "models": status.pack.info.name if status.pack else None,
        "galleries": list(gallery_of.values()),
        "trained": sorted(status.indexes),
        "not_pictures": status.plain_files + status.unseen.unopened,
    }
    provisional = bool(status.pack and status.pack.provisional)
    if provisional:
        progress.say(models.PROVISIONAL_WARNING)
    if read_only:
        progress.say(str(ReadOnlyCase()))
    if arguments.json:
        more = {
            "fingerprint": status.pack and status.pack.info.fingerprint,
            "provisional": provisional,
            "read_only": read_only,
            "warnings": [models.PROVISIONAL_WARNING] * provisional + caveats.not_seen(status.unseen),
            "unfinished_imports": [{"path": each.path, "gallery": gallery_of[each.gallery_id]} for each in unfinished],
        }
        lists = {key: [{"path": file.path, "reason": file.reason} for file in files] for key, files in unseen.items()}
        print(json.dumps({**facts, **more, **lists}))
        return 0
    for key, value in {**facts, **{key: len(files) for key, files in unseen.items()}}.items():
        shown = f"{value:,}" if isinstance(value, int) else ", ".join(value) if isinstance(value, list) else value
        print(plain(f"{key.replace('_', ' ').capitalize() + ':':14}{shown or 'none'}"))
    for line in caveats.not_seen(status.unseen):
        print(line)
    for each in unfinished:
        source = f"of {printable(each.path)} " if each.path else ""
        print(plain(f"  The import {source}into {gallery_of[each.gallery_id]} is unfinished: faceapp resume CASE"))
    for files in unseen.values():
        for file in files:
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
        print(found.conclusion())
    for line in caveats.not_seen(found.unseen):
        print(line)
    return 1 if found.problems else 0


def run_report(arguments: Namespace, progress: TerminalProgress) -> int:
    with Case(arguments.case) as case:
        altered = reporting.write_report(case, arguments.search, arguments.output)
    progress.say(f"Wrote {printable(arguments.output)}.")
    for line in [ALTERED, *altered] if altered else []:
        progress.say(line)
    return 1 if altered else 0
