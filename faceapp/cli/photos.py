"""The `photos`, `name` and `export` commands."""

import json
from argparse import Namespace
from typing import Any

import faceapp
from faceapp.cli.terminal import TerminalProgress, plain
from faceapp.core.wording import counted, printable


def run_photos(arguments: Namespace, progress: TerminalProgress) -> int:
    with faceapp.open_case(arguments.case, progress=progress) as case:
        for photo in case.photos(gallery=arguments.gallery):
            progress.check()
            print(json.dumps(_as_json(photo)) if arguments.json else _as_text(photo))
    return 0


def _as_json(photo: faceapp.Photo) -> dict[str, Any]:
    return _dated(photo) | {"faces": list(map(_dated, photo.faces))}


def _dated(record: faceapp.Photo | faceapp.Face) -> dict[str, Any]:
    return vars(record) | {"taken": record.taken and record.taken.isoformat()}


def _as_text(photo: faceapp.Photo) -> str:
    facts = [", ".join(photo.galleries), f"taken {photo.taken} by {photo.taken_from}" if photo.taken else ""]
    facts += [f"a copy of photo {photo.stack}" if photo.stack != photo.photo else "", photo.damage or ""]
    facts += photo.corrections
    lines = [f"Photo {photo.photo}: {printable(photo.paths[0])} ({'; '.join(filter(None, facts))})"]
    lines += [f"  also at {printable(path)}" for path in photo.paths[1:]]
    for face in photo.faces:
        frame = f", frame {face.frame}" if face.frame else ""
        frame += f" of channel {face.channel}" if (face.channel or 1) > 1 else ""
        frame += f", track {face.track}" if face.track else ""
        suggested = f" (the file says {face.suggested})" if face.suggested and not face.person else ""
        lines.append(f"  face {face.face} at {list(face.box)}{frame}: {face.person or '-'}{suggested}")
    return "\n".join(map(plain, lines))


def run_name(arguments: Namespace, progress: TerminalProgress) -> int:
    with faceapp.open_case(arguments.case, progress=progress) as case:
        faces = counted(case.name(arguments.name, arguments.faces), "face")
    print(plain(f"Named {faces} {name}." if (name := arguments.name.strip()) else f"Took the name off {faces}."))
    return 0


def run_export(arguments: Namespace, progress: TerminalProgress) -> int:
    with faceapp.open_case(arguments.case, progress=progress) as case:
        done = case.export(arguments.folder, photos=arguments.photo, faces=arguments.face)
    for file in done.failed:
        progress.say(f"Not copied: {printable(file.path)}: {file.reason}")
    progress.clear()
    print(plain(f"Copied and verified {counted(done.copied, 'file')} in {printable(arguments.folder)}."))
    return 1 if done.failed else 0
