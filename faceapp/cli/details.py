"""The `details` and `activity` commands."""

import json
from argparse import Namespace
from dataclasses import asdict

import faceapp
from faceapp.cli.terminal import TerminalProgress, plain
from faceapp.core.wording import counted, moment_in_words, printable

_OF_THE_CASE = ("title", "reference", "agency", "purpose", "delete_by", "examiner")


def run_details(arguments: Namespace, progress: TerminalProgress) -> int:
    if (arguments.gallery is None) != (arguments.exhibit is None and arguments.source is None):
        raise faceapp.FaceAppError("Give --gallery together with --exhibit or --source.")
    with faceapp.open_case(arguments.case, progress=progress) as case:
        found = case.details(**{name: getattr(arguments, name) for name in _OF_THE_CASE})
        if arguments.gallery is not None:
            case.describe_gallery(arguments.gallery, exhibit=arguments.exhibit, source=arguments.source)
            found = case.details()
    lines = [f"{name.replace('_', ' ').capitalize() + ':':11}{getattr(found, name) or 'none'}" for name in _OF_THE_CASE]
    lines += [
        f"{each.gallery}: exhibit {each.exhibit or 'none'}; source {each.source or 'none'}" for each in found.exhibits
    ]
    print(json.dumps(asdict(found), default=str) if arguments.json else "\n".join(map(plain, lines)))
    return 0


def run_activity(arguments: Namespace, progress: TerminalProgress) -> int:
    with faceapp.open_case(arguments.case, progress=progress) as case:
        found = case.activity(find=arguments.find, to=arguments.to)
    if arguments.to:
        progress.say(f"Wrote {counted(len(found), 'entry', 'entries')} to {printable(arguments.to)}.")
    for each in [] if arguments.to else found:
        line = f"{each.entry:5}  {moment_in_words(each.at)}  {each.user}: {each.sentence}"
        print(json.dumps(asdict(each)) if arguments.json else plain(line))
    return 0
