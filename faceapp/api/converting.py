"""From the inner records to the public ones."""

from faceapp.api import results
from faceapp.case import browsing, models
from faceapp.case.activity.reading import Deed
from faceapp.case.case import Case
from faceapp.case.compare import leads, words
from faceapp.case.originals import states_of, states_of_candidates
from faceapp.case.people.roll import Entry
from faceapp.case.search import caveats
from faceapp.case.search.quality_words import readings_of
from faceapp.case.upkeep import describing
from faceapp.records.coverage import SkippedFile, Unread
from faceapp.records.faces import Face
from faceapp.records.footage import FrameKey
from faceapp.records.photos import OriginalState, Photo, PhotoFacts
from faceapp.records.quality import Fault
from faceapp.records.searches import Candidate, Search


def search_of(case: Case, result: Search) -> results.Search:
    probe = result.probes[0]
    conditions = result.conditions
    states = states_of_candidates(case, result.candidates)
    return results.Search(
        probe=probe.name,
        box=probe.box,
        frame=FrameKey.of(probe.frame).milliseconds,
        search=result.id,
        method=conditions.method,
        models=conditions.pack,
        provisional=conditions.provisional,
        faces=conditions.faces_allowed,
        share_searched=conditions.share,
        quality=probe.quality,
        not_seen=conditions.unseen,
        headline=caveats.headline(result),
        warnings=caveats.warnings_of(result),
        candidates=[_candidate_of(candidate, states.get(candidate.rank)) for candidate in result.candidates],
        position=probe.position,
        readings=readings_of(probe.quality),
        coverage=caveats.coverage(conditions),
        channel=_channel(probe.frame, probe.is_video),
    )


def _candidate_of(candidate: Candidate, original: OriginalState | None) -> results.Candidate:
    face = candidate.face
    photo = candidate.photo
    filing = candidate.filing
    return results.Candidate(
        rank=candidate.rank,
        path=filing.path if filing else None,
        original=original,
        box=face.box if face else None,
        score=round(candidate.score, 5),
        person=candidate.person,
        band=candidate.band,
        stranger_chance=candidate.chance,
        quality=candidate.quality,
        fault=None if candidate.fault is None else Fault(candidate.fault).name.lower(),
        face=candidate.face_id,
        frame=FrameKey.of(face.frame).milliseconds if face else None,
        gallery=filing.gallery.name if filing else None,
        paths=[place.path for place in photo.filings] if photo else [],
        position=candidate.position,
        copies=[results.Copy(copy.face.id, copy.filing.path, copy.face.frame) for copy in candidate.other_photos],
        is_probe_picture=candidate.is_probe_picture,
        channel=_channel(face.frame, photo.facts.is_video) if photo and face else None,
        span=candidate.span,
        taken=candidate.taken.value.isoformat() if candidate.taken else None,
        corrections=candidate.corrections,
    )


def comparison_of(case: Case, comparison_id: int) -> results.Comparison:
    table = leads.table_of(case, comparison_id)
    search_of = leads.searches_of(case, table)
    found = [(lead, search_of[lead.subject.search_id]) for lead in table.leads]
    filed = {
        (search.id, each.rank): (each.photo, each.filing)
        for _, search in found
        for each in search.candidates
        if each.photo and each.filing
    }
    states = dict(zip(filed, states_of(case, list(filed.values())), strict=True))
    return results.Comparison(
        comparison_id,
        words.headline(table),
        list(filter(None, [words.expectation(table), words.news(table)])),
        words.warnings_of(table),
        [
            results.Lead(
                person=lead.subject.name,
                faces=list(lead.subject.faces),
                search=search.id,
                candidates=[_candidate_of(each, states.get((search.id, each.rank))) for each in search.candidates],
                comparison=comparison_id,
                probe=lead.subject.path,
                band=lead.band,
                best=lead.best.rank if lead.best else None,
                pictures=lead.pictures,
                galleries=lead.galleries,
                new=[each.face_id for each in lead.new],
                warnings=caveats.warnings_of(search),
            )
            for lead, search in found
        ],
    )


def person_of(entry: Entry, gallery_of: dict[int, str]) -> results.Person:
    return results.Person(
        group=entry.group,
        name=entry.who.name,
        faces=entry.faces,
        pictures=entry.who.pictures,
        galleries=sorted(gallery_of[each] for each in entry.who.gallery_ids if each in gallery_of),
        first=entry.first.value if entry.first else None,
        last=entry.last.value if entry.last else None,
        companions=[results.Companion(*each) for each in entry.companions],
        resembles=entry.who.resembles,
    )


def details_of(case: Case) -> results.Details:
    own, exhibits = describing.details_of(case)
    listed = [
        results.Exhibit(each.name, exhibits[each.id].number, exhibits[each.id].source)
        for each in browsing.galleries(case)
    ]
    return results.Details(own.title, own.reference, own.agency, own.purpose, own.delete_by, case.user, listed)


def activity_of(deed: Deed) -> results.Activity:
    return results.Activity(deed.event.id, deed.event.at, deed.event.user, deed.event.action, deed.sentence)


def photo_of(photo: Photo, faces: list[Face]) -> results.Photo:
    metadata = photo.facts.metadata
    return results.Photo(
        photo=photo.id,
        paths=list(dict.fromkeys(place.path for place in photo.filings)),
        galleries=list(dict.fromkeys(place.gallery.name for place in photo.filings)),
        taken=metadata.taken.value if metadata.taken else None,
        taken_from=metadata.taken.source.value if metadata.taken else None,
        gps=metadata.position,
        damage=photo.facts.damage,
        stack=photo.stack,
        faces=[_face_of(face, photo.facts) for face in faces if not face.dismissed],
        corrections=photo.facts.footage.corrections(),
    )


def _face_of(face: Face, facts: PhotoFacts) -> results.Face:
    taken = facts.taken_at(face.frame, face.setback)
    return results.Face(
        face=face.id,
        box=face.box,
        frame=FrameKey.of(face.frame).milliseconds,
        person=face.person,
        suggested=face.suggested,
        channel=_channel(face.frame, facts.is_video),
        track=face.track_id,
        taken=taken.value if taken else None,
    )


def _channel(frame: int, is_video: bool) -> int | None:
    return FrameKey.of(frame).channel + 1 if is_video else None


def status_of(case: Case) -> results.Status:
    status = browsing.status(case)
    pack = status.pack
    provisional = bool(pack and pack.provisional)
    gallery_of = {gallery.id: gallery.name for gallery in status.galleries}
    return results.Status(
        photos=status.photos,
        faces=status.faces,
        people=status.people,
        models=pack.info.name if pack else None,
        galleries=list(gallery_of.values()),
        trained=sorted(status.indexes),
        not_pictures=status.plain_files + status.unseen.unopened,
        fingerprint=pack.info.fingerprint if pack else None,
        provisional=provisional,
        read_only=case.read_only,
        warnings=[models.PROVISIONAL_WARNING] * provisional
        + caveats.not_seen(status.unseen)
        + caveats.not_read_again(status.to_read_again)
        + describing.overdue(status.details),
        unfinished_imports=[
            results.UnfinishedImport(each.path, gallery_of[each.gallery_id])
            for each in browsing.unfinished_imports(case)
        ],
        failed=_unseen(browsing.skipped_files(case, Unread.FAILED)),
        partly_read=_unseen(browsing.partly_read(case)),
        unopened=_unseen(browsing.skipped_files(case, Unread.UNOPENED)),
        waiting=_unseen(browsing.skipped_files(case, Unread.WAITING)),
        to_read_again=status.to_read_again,
    )


def _unseen(files: list[SkippedFile]) -> list[results.UnseenFile]:
    return [results.UnseenFile(file.path, file.reason) for file in files]
