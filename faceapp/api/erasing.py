"""Planning an erasure from names and paths, and saying what it would take."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from faceapp.api import arguments
from faceapp.api.arguments import AnyPath, Names, Paths
from faceapp.api.results import Erasure
from faceapp.case import browsing
from faceapp.case.case import Case
from faceapp.case.erasure import erasing, erasure_words
from faceapp.case.erasure.erasure_leads import find_leads
from faceapp.case.erasure.erasure_plan import Target
from faceapp.case.labelling import tidy_name
from faceapp.case.people import naming
from faceapp.core.errors import FaceAppError
from faceapp.core.files.paths import pure, written
from faceapp.core.progress import Progress


def extras(
    case: Case, faces: int | Iterable[int], photos: Paths, probes: int | Iterable[int], names: Names, every_path: bool
) -> Target:
    return Target(
        [photo_id for path in arguments.paths_of(photos) for photo_id in _photos_at(case, path)],
        face_ids=arguments.face_ids(case, faces),
        probes=[
            key
            for search_id in arguments.whole_numbers(probes, "A search")
            for key in erasing.probes_of(case, search_id)
        ],
        other_names=list(filter(None, map(tidy_name, arguments.texts_of(names)))),
        every_path=every_path,
    )


def target(case: Case, photo: AnyPath | None, person: str | None, gallery: str | None, more: Target) -> Target:
    if sum(each is not None for each in (photo, person, gallery)) > 1:
        raise FaceAppError("An erasure is of one photo, one person or one gallery.")
    if gallery is not None:
        return replace(more, gallery_id=arguments.gallery_id(case, gallery))
    if photo is not None:
        path = arguments.path_of(photo)
        return replace(more, photo_ids=[*more.photo_ids, *browsing.photos_at(case, path)], unread=pure(written(path)))
    if person is not None:
        return replace(more, person_id=naming.person_named(case, person))
    if not (more.photo_ids or more.face_ids or more.probes or more.other_names):
        raise FaceAppError("Say what to erase: a photo, a person, a gallery, or further faces, probes or names.")
    return more


def planned(case: Case, chosen: Target, progress: Progress) -> Erasure:
    if erasing.is_unfinished(case):
        erasing.finish_erasure(case, progress)
        progress.say("An erasure that had been interrupted is now finished.")
    plan = erasing.plan(case, chosen)
    if chosen.unread and not (plan.photo_ids or plan.unread or plan.imports):
        raise FaceAppError(f"No photo of the case was imported from {chosen.unread}.")
    leads = find_leads(case, plan, progress)
    going = set(plan.face_ids)
    return Erasure(
        goes=erasure_words.what_goes(plan),
        notes=[*erasure_words.what_changes(plan), *erasure_words.what_stays(plan, leads)],
        faces=list(plan.face_ids),
        photos=browsing.paths_of(case, plan.photo_ids),
        probes=[f"search {key.search_id}: {erasure_words.WHY_A_PROBE_GOES[code]}" for key, code in plan.probes.items()],
        kept_photos=browsing.paths_of(case, plan.kept_photos),
        other_faces=browsing.sources_of(case, [face_id for face_id in leads.face_ids if face_id not in going]),
        other_photos=browsing.paths_of(case, leads.photo_ids),
        other_probes=sorted({key.search_id for key in leads.probes}),
        other_names=leads.earlier_names,
        other_paths=list(plan.redactions.unrelated_paths),
        _plan=plan,
        _folder=case.folder,
    )


def _photos_at(case: Case, path: Path) -> list[int]:
    if not (found := browsing.photos_at(case, path)):
        raise FaceAppError(f"No photo of the case was imported from {path}.")
    return found
