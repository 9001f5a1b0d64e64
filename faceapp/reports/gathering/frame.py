"""What every report says of its case, its material and its own making."""

from collections.abc import Mapping, Sequence

from faceapp.case import sealing
from faceapp.case.case import Case
from faceapp.case.overview.summary import up_to_date
from faceapp.case.search.accuracy import embedder_of, error_rates
from faceapp.catalog import photos, settings
from faceapp.catalog.history import audit, details
from faceapp.core.version import VERSION
from faceapp.core.wording import printable
from faceapp.methods import DEFAULT_METHOD
from faceapp.records.coverage import Coverage
from faceapp.records.searches import Conditions
from faceapp.reports.gathering.candidates import Reviewed
from faceapp.reports.report import (
    Amendment,
    Kind,
    Material,
    OfComparison,
    OfGallery,
    OfPerson,
    OfSearch,
    Report,
    ReportedDetails,
)
from faceapp.reports.verifying import ALTERED

STATEMENT = (
    "This report is an investigative lead and no identification. A search always returns somebody, also when the "
    "person is not in the case. No action against a person should rest on it alone."
)
_OF_TWO_PHOTOS = (
    "This report is an investigative lead and no identification. No action against a person should rest on it alone."
)
_NOT_LOGGED = "The case is read-only, so the writing of this report is not in its audit log."
_NOT_SEALED = (
    "The case is read-only and of an older format, so this search has no seal. Not every change made to it would show."
)


def framed(
    case: Case,
    kind: Kind,
    question: str,
    body: OfSearch | OfComparison | OfPerson | OfGallery,
    reviewed: Reviewed,
    roles: Mapping[int, str],
    unseen: Coverage | None,
    warnings: Sequence[str],
    made: Conditions | None = None,
) -> Report:
    """`roles` has the galleries that it rests on. `made` is of its search, where it is of one or of a comparison."""
    counts = up_to_date(case).galleries
    with case.catalog.read() as db:
        altered = sealing.problems(case, db, reviewed.search_ids)
        amendments = sealing.amendments(db, reviewed.search_ids)
        entries, head = audit.head(db)
        own = details.get(db)
        exhibits = details.exhibits(db)
        name_of = {gallery.id: gallery.name for gallery in photos.all_galleries(db)}
        pack = settings.pack(db)
    fingerprint = made.fingerprint if made else pack.info.fingerprint if pack else ""
    is_measured = (
        pack and pack.info.fingerprint == fingerprint and (not made or (made.method == DEFAULT_METHOD and made.rating))
    )
    material = [
        Material(
            gallery=name_of[each.gallery_id],
            exhibit=exhibits[each.gallery_id].number,
            source=exhibits[each.gallery_id].source,
            role=roles[each.gallery_id],
            **{key: getattr(each, key) for key in ("photos", "videos", "faces", "first", "last")},
        )
        for each in counts
        if each.gallery_id in roles and each.gallery_id in name_of
    ]
    return Report(
        kind=kind,
        statement=_OF_TWO_PHOTOS if made and made.is_direct else STATEMENT,
        altered=altered,
        case=printable(case.folder.name),
        details=ReportedDetails(
            own.title, own.reference, own.agency, own.purpose, str(own.delete_by) if own.delete_by else None
        ),
        question=question,
        material=sorted(material, key=lambda each: each.role, reverse=True),
        findings=reviewed.findings,
        other_outcomes=[each.outcome for each in reviewed.candidates.values() if each.outcome and not each.plate],
        conclusion="",
        not_seen=unseen,
        warnings=[
            *([ALTERED, *altered] if altered else []),
            *warnings,
            *([] if case.is_sealed else [_NOT_SEALED]),
            *([_NOT_LOGGED] if case.read_only else []),
        ],
        amendments=[Amendment(each.id, each.at, each.user, each.action) for each in amendments],
        reviewers=reviewed.reviewers,
        models=made.pack if made else pack.info.name if pack else "",
        models_sha256=fingerprint,
        rating=made.rating if made else None,
        error_rates=error_rates(embedder_of(pack.info)) if pack and is_measured else [],
        audit_entries=entries,
        audit_head=head,
        written_at=audit.now(),
        written_by=case.user,
        written_with=VERSION,
        is_full=True,
        body=body,
    )
