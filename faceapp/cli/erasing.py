"""The `erase` command."""

from argparse import Namespace
from collections.abc import Iterator

import faceapp
from faceapp.cli.terminal import TerminalProgress, plain
from faceapp.core.errors import FaceAppError
from faceapp.core.wording import printable

_MOST_LISTED = 50


def run_erase(arguments: Namespace, progress: TerminalProgress) -> int:
    with faceapp.open_case(arguments.case, progress=progress) as case:
        erasure = case.plan_erasure(
            photo=arguments.photo,
            person=arguments.person,
            gallery=arguments.gallery,
            also_faces=arguments.also_face,
            also_photos=arguments.also_photo,
            also_probes=arguments.also_probe,
            also_names=arguments.also_name,
            every_path=arguments.every_path,
        )
        for line in _details(erasure):
            progress.say(printable(line))
        if not arguments.yes:
            for line in erasure.notes:
                progress.say(line)
            if not progress.confirm(f"This erases {erasure.goes}. It cannot be undone. Go on?"):
                raise FaceAppError(f"Nothing was erased. With --yes, this erases {erasure.goes}.")
        case.erase(erasure)
    progress.clear()
    print(plain(" ".join([f"Erased {erasure.goes}.", *erasure.notes])))
    return 0


def _details(erasure: faceapp.Erasure) -> Iterator[str]:
    lists = {
        "Photos that go": erasure.photos,
        "Probes that go": erasure.probes,
        "Photos that stay, for other faces": erasure.kept_photos,
        "Faces that stay unless given with --also-face": [f"{face}: {at}" for face, at in erasure.other_faces.items()],
        "Photos that stay unless given with --also-photo": erasure.other_photos,
        "Searches whose probe stays unless given with --also-probe": list(map(str, erasure.other_probes)),
        "Earlier names that stay unless given with --also-name": erasure.other_names,
        "Paths that keep the name without --every-path": erasure.other_paths,
    }
    for heading, lines in lists.items():
        if lines:
            yield f"{heading}:"
            yield from (f"  {line}" for line in lines[:_MOST_LISTED])
        if len(lines) > _MOST_LISTED:
            yield f"  and {len(lines) - _MOST_LISTED:,} more"
