"""The reports of a search and of a comparison."""

from faceapp.case import browsing
from faceapp.case.browsing import file_name
from faceapp.case.case import Case
from faceapp.case.compare import leads, words
from faceapp.case.search import caveats, searching
from faceapp.catalog.history import searches
from faceapp.core.wording import counted
from faceapp.reports.gathering.candidates import Reviewed
from faceapp.reports.gathering.frame import framed
from faceapp.reports.report import Kind, OfComparison, OfSearch, Report, ReportedLead

SEARCHED = "searched"
SOUGHT = "sought"


def of_search(case: Case, search_id: int) -> Report:
    search = searching.reopen(case, search_id)
    made = search.conditions
    reviewed = Reviewed(case, search.pairs, [search_id], search.conditions.is_direct)
    galleries = {gallery.id: gallery.name for gallery in browsing.galleries(case)}
    with case.catalog.read() as db:
        others = searches.with_same_probe(db, search_id)
        then = searches.galleries_up_to(db, made.last_face)
    body = OfSearch(
        search=search.id,
        searched_at=search.at,
        searched_by=search.user,
        result=caveats.headline(search),
        method=made.method,
        method_title=caveats.method_of(made),
        version=made.version,
        gallery_size=made.faces_in_case,
        faces_after_filters=made.faces_allowed,
        share_searched=made.share,
        coverage=caveats.coverage(made),
        filters=caveats.filters_of(made, galleries),
        probes=reviewed.probes_of(search),
        view_adjustments=reviewed.view_adjustments,
        other_searches=others,
        candidates=list(reviewed.candidates.values()),
    )
    whose = (
        f"the person in {file_name(search.probes[0].name)}" if search.probes else "the person in a picture since erased"
    )
    if made.is_direct:
        filings = [each.filing for each in search.candidates if each.filing]
        question = f"Is {whose} the one in {file_name(filings[0].path) if filings else 'another, since erased'}?"
        roles = {each.gallery.id: "" for each in filings}
    else:
        question = f"Does {whose} appear in the material below?"
        roles = dict.fromkeys(made.gallery_ids or then, "")
    unseen = None if made.is_direct else made.unseen
    return framed(case, Kind.SEARCH, question, body, reviewed, roles, unseen, caveats.warnings_of(search), made)


def of_comparison(case: Case, comparison_id: int) -> Report:
    table = leads.table_of(case, comparison_id)
    search_of = leads.searches_of(case, table)
    pairs_of = {}
    for lead in table.leads:
        judged = [each for each in lead.subject.candidates if each.face_id in lead.judged]
        listed = dict.fromkeys([*filter(None, [lead.best]), *lead.found, *judged])
        every = search_of[lead.subject.search_id].pairs
        pairs_of[lead.subject.search_id] = [every[each.rank - 1] for each in listed]
    reviewed = Reviewed(case, [pair for pairs in pairs_of.values() for pair in pairs], list(search_of))
    run = table.run
    other = table.other or words.ALL_OTHERS
    body = OfComparison(
        comparison=run.id,
        compared_at=run.at,
        compared_by=run.user,
        gallery=table.gallery,
        other=other,
        result=words.headline(table),
        expectation=words.expectation(table),
        people=run.people,
        faces_searched=run.faces,
        strong_chance=run.limits.strong,
        possible_chance=run.limits.possible,
        version=table.conditions.version,
        earlier_run=run.earlier_id,
        leads=[
            ReportedLead(
                person=lead.subject.name,
                faces=list(lead.subject.faces),
                search=lead.subject.search_id,
                probe=next(iter(reviewed.probes_of(search_of[lead.subject.search_id], most=1)), None),
                band=lead.band,
                pictures=lead.pictures,
                galleries=lead.galleries,
                lesser_galleries=lead.lesser_galleries,
                portrait=lead.subject.portrait,
                state=words.state(lead),
                new=words.novelty(lead),
                outcome=lead.outcome,
                candidates=[reviewed.candidates[pair.key] for pair in pairs_of[lead.subject.search_id]],
            )
            for lead in table.leads
        ],
    )
    where = f"“{table.other}”" if table.other else "the other galleries below"
    question = f"Does any of the {counted(run.people, 'person', 'people')} in “{table.gallery}” appear in {where}?"
    roles = dict.fromkeys(table.conditions.gallery_ids, SEARCHED) | {run.gallery_id: SOUGHT}
    warnings = [words.OUTDATED] * table.is_outdated + words.warnings_of(table)
    return framed(
        case, Kind.COMPARISON, question, body, reviewed, roles, table.conditions.unseen, warnings, table.conditions
    )
