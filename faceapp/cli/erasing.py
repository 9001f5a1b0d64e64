"""The `erase` command."""

from argparse import Namespace

from faceapp.case import browsing, erasing, naming
from faceapp.case.case import Case
from faceapp.case.erasing import Target
from faceapp.case.labelling import tidy_name
from faceapp.cli.searching import gallery_ids
from faceapp.cli.terminal import TerminalProgress
from faceapp.core.errors import FaceAppError


def run_erase(arguments: Namespace, progress: TerminalProgress) -> int:
    with Case(arguments.case) as case:
        if erasing.is_unfinished(case):
            erasing.finish_erasure(case, progress)
            progress.say("An erasure that had been interrupted is now finished.")
        target = _target(case, arguments)
        extent = erasing.extent_of(case, target).sentence()
        if not arguments.yes and not progress.confirm(f"This erases {extent} It cannot be undone. Go on?"):
            raise FaceAppError(f"Nothing was erased. With --yes, this erases {extent}")
        done = erasing.erase(case, target, progress)
    progress.clear()
    print(f"Erased {done.sentence()}")
    return 0


def _target(case: Case, arguments: Namespace) -> Target:
    if arguments.gallery is not None:
        return Target(gallery_id=gallery_ids(case, [arguments.gallery])[0])
    if arguments.photo is not None:
        return Target(photo_ids=browsing.photos_at(case, arguments.photo))
    for person in naming.everyone(case):
        if person.name == tidy_name(arguments.person):
            return Target(person_id=person.id)
    raise FaceAppError(f"Nobody in the case is named {arguments.person!r}.")
