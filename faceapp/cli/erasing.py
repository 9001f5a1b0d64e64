"""The `erase` command."""

from argparse import Namespace
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from faceapp.case import browsing
from faceapp.case.case import Case
from faceapp.case.erasure import erasing, erasure_words
from faceapp.case.erasure.erasure_leads import Leads, find_leads
from faceapp.case.erasure.erasure_plan import Plan, Target
from faceapp.case.labelling import tidy_name
from faceapp.case.people import naming
from faceapp.cli.searching import gallery_ids
from faceapp.cli.terminal import TerminalProgress, plain
from faceapp.core.errors import FaceAppError
from faceapp.core.files import absolute, printable

_MOST_LISTED = 50


def run_erase(arguments: Namespace, progress: TerminalProgress) -> int:
    with Case(arguments.case) as case:
        case.require_writable()
        if erasing.is_unfinished(case):
            erasing.finish_erasure(case, progress)
            progress.say("An erasure that had been interrupted is now finished.")
        plan = erasing.plan(case, _target(case, arguments))
        if arguments.photo and not (plan.photo_ids or plan.unread or plan.imports):
            raise FaceAppError(f"No photo of the case was imported from {arguments.photo}.")
        leads = find_leads(case, plan, progress)
        goes = erasure_words.what_goes(plan)
        rest = [*erasure_words.what_changes(plan), *erasure_words.what_stays(plan, leads)]
        for line in _details(case, plan, leads):
            progress.say(line)
        if not arguments.yes:
            for line in rest:
                progress.say(line)
            if not progress.confirm(f"This erases {goes}. It cannot be undone. Go on?"):
                raise FaceAppError(f"Nothing was erased. With --yes, this erases {goes}.")
        erasing.erase(case, plan, progress)
    progress.clear()
    print(plain(" ".join([f"Erased {goes}.", *rest])))
    return 0


def _target(case: Case, arguments: Namespace) -> Target:
    more = Target(
        [photo_id for path in arguments.also_photo for photo_id in _photos_at(case, path)],
        face_ids=arguments.also_face,
        probes=[key for search_id in arguments.also_probe for key in erasing.probes_of(case, search_id)],
        other_names=[tidy_name(name) for name in arguments.also_name if tidy_name(name)],
        every_path=arguments.every_path,
    )
    if missing := set(more.face_ids).difference(browsing.sources_of(case, more.face_ids)):
        raise FaceAppError(f"The case has no face {min(missing)}.")
    if arguments.gallery is not None:
        return replace(more, gallery_id=gallery_ids(case, [arguments.gallery])[0])
    if arguments.photo is not None:
        photo_ids = [*more.photo_ids, *browsing.photos_at(case, arguments.photo)]
        return replace(more, photo_ids=photo_ids, unread=absolute(arguments.photo))
    if arguments.person is None:
        if not (more.photo_ids or more.face_ids or more.probes or more.other_names):
            raise FaceAppError("Say what to erase: --photo, --person, --gallery, or one of the --also options.")
        return more
    return replace(more, person_id=naming.person_named(case, arguments.person))


def _photos_at(case: Case, path: Path) -> list[int]:
    if not (found := browsing.photos_at(case, path)):
        raise FaceAppError(f"No photo of the case was imported from {path}.")
    return found


def _details(case: Case, plan: Plan, leads: Leads) -> Iterator[str]:
    def paths(photo_ids: list[int]) -> list[str]:
        return [printable(path) for path in browsing.paths_of(case, photo_ids[:_MOST_LISTED])]

    likely = [face_id for face_id in leads.face_ids if face_id not in plan.face_ids]
    sources = browsing.sources_of(case, likely[:_MOST_LISTED])
    searches = sorted({key.search_id for key in leads.probes})
    why = [f"search {key.search_id}: {erasure_words.WHY_A_PROBE_GOES[code]}" for key, code in plan.probes.items()]
    unrelated = plan.redactions.unrelated_paths
    lists = (
        ("Photos that go", len(plan.photo_ids), paths(plan.photo_ids)),
        ("Probes that go", len(why), why),
        ("Photos that stay, for other faces", len(plan.kept_photos), paths(plan.kept_photos)),
        ("Faces that stay unless given with --also-face", len(likely), [f"{n}: {at}" for n, at in sources.items()]),
        ("Photos that stay unless given with --also-photo", len(leads.photo_ids), paths(leads.photo_ids)),
        ("Searches whose probe stays unless given with --also-probe", len(searches), list(map(str, searches))),
        ("Earlier names that stay unless given with --also-name", len(leads.earlier_names), leads.earlier_names),
        ("Paths that keep the name without --every-path", len(unrelated), list(map(printable, unrelated))),
    )
    for heading, count, lines in lists:
        if count:
            yield f"{heading}:"
            yield from (f"  {line}" for line in lines[:_MOST_LISTED])
            yield from [f"  and {count - _MOST_LISTED:,} more"] if count > _MOST_LISTED else []
