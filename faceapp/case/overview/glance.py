"""The Overview: the stored summary with today's names, and the work that is still open."""

from dataclasses import dataclass

from faceapp.case.case import Case
from faceapp.case.compare import leads
from faceapp.case.compare.leads import Table
from faceapp.case.overview import summary
from faceapp.case.overview.summary import GalleryCounts, Portrait
from faceapp.case.review.outcomes import Concluded, past_searches
from faceapp.catalog import people, photos
from faceapp.catalog.grouping import groups
from faceapp.records.faces import Someone


@dataclass(frozen=True)
class Glance:
    galleries: list[tuple[str, GalleryCounts]]
    people: int
    most_seen: list[Someone]
    shared: list[Someone]
    shared_count: int
    open_searches: list[Concluded]
    open_comparisons: list[Table]
    """With only their leads."""
    is_counted: bool
    """False while the counts are those of an earlier moment, or missing."""
    is_grouped: bool


def glance_at(case: Case, count_again: bool = False) -> Glance:
    """Quick in a case of any size, unless it is to `count_again` what has changed."""
    case.require_sight()
    counted = summary.up_to_date(case) if count_again else None
    searches = _open_searches(case)
    with case.catalog.read() as db:
        counted = counted or summary.last_stored(db) or summary.Summary((-1, -1), [], 0, [], [], 0)
        shown = [*counted.most_seen, *counted.shared]
        names = people.by_ids(db, [person for each in shown for person in (each.owner, each.like)])
        galleries = {gallery.id: gallery.name for gallery in photos.all_galleries(db)}
        tables = [leads.read_table(db, run.id, only_leads=True) for run in leads.current_runs(db)]
        is_counted = counted.state == summary.state_of(db)
        is_grouped = not groups.is_due(db)

    def someone(each: Portrait) -> Someone:
        return Someone(each.face_id, names.get(each.owner), names.get(each.like), each.pictures, (*each.gallery_ids,))

    return Glance(
        [(galleries[each.gallery_id], each) for each in counted.galleries if each.gallery_id in galleries],
        counted.people,
        list(map(someone, counted.most_seen)),
        list(map(someone, counted.shared)),
        counted.shared_count,
        searches,
        [table for table in tables if table.is_outdated or any(lead.outcome.is_open for lead in table.leads)],
        is_counted,
        is_grouped,
    )


def _open_searches(case: Case) -> list[Concluded]:
    """Each change of a filter is another search, so of those that nobody has begun only a probe's last is listed."""
    found = []
    probes = set()
    for each in past_searches(case):
        probe = each.search.probe_jpeg
        if probe and each.outcome.is_open and (each.is_begun or probe not in probes):
            found.append(each)
        probes.add(probe)
    return found
