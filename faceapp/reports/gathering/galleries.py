"""The report of a gallery."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from faceapp.case import browsing
from faceapp.case.activity.names import ids_in
from faceapp.case.case import Case
from faceapp.case.compare import leads, words
from faceapp.case.people import naming
from faceapp.case.people.census import take_census
from faceapp.case.review.comparing import when
from faceapp.case.search import caveats
from faceapp.catalog import coverage
from faceapp.catalog.database import chunks
from faceapp.catalog.history import audit, remarks
from faceapp.core.errors import FaceAppError
from faceapp.core.wording import moment_in_words, printable
from faceapp.records.coverage import Unread
from faceapp.records.log import Action
from faceapp.records.photos import PhotoFilter
from faceapp.records.verdicts import Outcome
from faceapp.reports.gathering.candidates import Reviewed, judged_pairs
from faceapp.reports.gathering.frame import framed
from faceapp.reports.report import Kind, OfGallery, Report, ReportedFile, ReportedSomeone

_MOST_UNNAMED = 200
_LIMIT = (
    "Faces are found by a program, which misses some, above all small, dark and hidden ones. Unnamed people are "
    "counted by looks alone, so one person can be counted several times. The originals were not hashed again for "
    "this report."
)


def of_gallery(case: Case, gallery_id: int) -> Report:
    name = next((each.name for each in browsing.galleries(case) if each.id == gallery_id), None)
    if name is None:
        raise FaceAppError("This gallery has been erased.")
    where = PhotoFilter((gallery_id,))
    census = take_census(case, where)
    snapshot = case.snapshot(where)
    reviewed = Reviewed(case, judged_pairs(case, set(np.flatnonzero(snapshot.allowed).tolist())))
    with case.catalog.read() as db:
        began = [
            each
            for each in audit.latest(db, action=Action.IMPORT_STARTED)
            if gallery_id in ids_in(each.details.get("galleries"))
        ]
        tables = [leads.read_table(db, run.id, only_leads=True) for run in leads.current_runs(db)]
    rows = [
        *np.flatnonzero(census.owners > 0),
        *np.flatnonzero((census.owners < 0) & (census.pictures > 1))[:_MOST_UNNAMED],
    ]
    judged = reviewed.candidates.values()
    excluded = naming.names_of(case, [each.face for each in judged if each.face and each.outcome == Outcome.EXCLUDED])
    excluded -= naming.names_of(case, [each.face for each in judged if each.face and each.plate])
    files = list(_files(case, gallery_id))
    body = OfGallery(
        gallery=name,
        imports=[f"{moment_in_words(each.at)}, by {each.user}" for each in reversed(began)],
        named=int((census.owners > 0).sum()),
        unnamed=int((census.owners < 0).sum()),
        people=[
            ReportedSomeone(who.name, who.portrait, who.pictures, who.pictures * bool(who.name), who.name in excluded)
            for who in map(census.someone, rows)
        ],
        comparisons=[
            f"Comparison {table.run.id}, of {moment_in_words(table.run.at)}: {words.title(table)}"
            for table in tables
            if gallery_id in (table.run.gallery_id, *table.conditions.gallery_ids)
        ],
        file_count=len(files),
        files=files,
    )
    question = f"What does “{name}” hold, who is in it, and what of it could not be read?"
    warnings = [*caveats.not_seen(snapshot.unseen), _LIMIT]
    return framed(case, Kind.GALLERY, question, body, reviewed, {gallery_id: ""}, snapshot.unseen, warnings)


def _files(case: Case, gallery_id: int) -> Iterator[ReportedFile]:
    said = defaultdict(list)
    with case.catalog.read() as db:
        unread = coverage.skipped(db, [Unread.FAILED, Unread.UNOPENED, Unread.WAITING])
        for remark in remarks.every(db):
            said[remark.photo_id].append(remark)
    for file in unread:
        if file.gallery_id == gallery_id:
            yield ReportedFile(None, printable(file.path), None, file.size, None, 0, file.reason, False, "")
    for part in chunks(browsing.photo_ids(case, PhotoFilter((gallery_id,))), 2000):
        for photo, found in browsing.photos_with_faces(case, part):
            facts = photo.facts
            for place in (each for each in photo.filings if each.gallery.id == gallery_id):
                yield ReportedFile(
                    *(photo.id, printable(place.path), facts.sha256, facts.size),
                    taken=when(facts.metadata.taken) if facts.metadata.taken else None,
                    faces=sum(not face.dismissed for face in found),
                    problem=facts.damage,
                    flagged=any(each.is_flagged for each in said[photo.id]),
                    note="\n".join(each.note for each in said[photo.id] if each.note),
                )
