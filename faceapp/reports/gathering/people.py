"""The report of a person, or of an unnamed group."""

from collections import defaultdict

from faceapp.case import browsing
from faceapp.case.activity.names import ids_in
from faceapp.case.case import Case
from faceapp.case.originals import states_of
from faceapp.case.people import identity
from faceapp.case.people.profile import Profile, profile_of
from faceapp.case.people.timeline import span_of
from faceapp.case.review.comparing import when
from faceapp.case.review.outcomes import WORDS
from faceapp.case.search import caveats
from faceapp.case.search.quality_words import quality_in_words
from faceapp.catalog import faces, photos, tracks
from faceapp.catalog.history import audit, details
from faceapp.core.wording import printable, time_span
from faceapp.records.log import Action
from faceapp.reports.gathering.candidates import Reviewed, judged_pairs
from faceapp.reports.gathering.frame import framed
from faceapp.reports.report import Kind, OfPerson, Report, ReportedPlace, ReportedSighting, ReportedSomeone, Whereabouts

CONFIRMED = "confirmed"
SUGGESTED = "suggested"
_LIMITS = (
    "A name on a face is an examiner's word or a folder's label, and no finding of a review. Other pictures of this "
    "person may lie in the case unnamed.",
    "Dates and positions are those that the files give. A clock can be wrong, and a file can be edited or passed on.",
)


def of_person(case: Case, face_id: int) -> Report:
    profile = profile_of(case, face_id)
    who = profile.who
    seen = profile.appearances
    reviewed = Reviewed(case, judged_pairs(case, set(identity.everyone_like(case, [face_id])), as_probes_too=True))
    places = []
    for place in profile.places:
        rows = [spot.row for spot in place.positions]
        sure = [row for row in rows if seen.is_confirmed[row]]
        places.append(ReportedPlace(place.town, len(sure), len(rows) - len(sure), span_of(seen.moment[sure or rows])))
    body = OfPerson(
        person=who.name,
        face=who.portrait,
        confirmed=int(seen.is_confirmed.sum()),
        suggested=int((~seen.is_confirmed).sum()),
        sightings=_sightings(case, profile, reviewed),
        places=places,
        companion_count=profile.companion_count,
        companions=[
            ReportedSomeone(each.who.name, each.who.portrait, each.who.pictures, each.confirmed)
            for each in profile.companions
        ],
    )
    question = f"In which pictures, when, where and with whom does {who.name or 'this unnamed person'} appear?"
    unseen = case.snapshot().unseen
    roles = {gallery.id: "" for gallery in browsing.galleries(case)}
    unnamed = ["Nobody has named these faces. They are together only because the models find them alike."] * (
        not who.name
    )
    return framed(
        case, Kind.PERSON, question, body, reviewed, roles, unseen, [*caveats.not_seen(unseen), *unnamed, *_LIMITS]
    )


def _sightings(case: Case, profile: Profile, reviewed: Reviewed) -> list[ReportedSighting]:
    reviews = defaultdict(list)
    for (search_id, face_id), each in reviewed.candidates.items():
        if each.outcome:
            reviews[face_id].append(f"{WORDS[each.outcome]}, in search {search_id}")
    seen = profile.appearances
    with case.catalog.read() as db:
        face_of = faces.by_ids(db, seen.face)
        photo_of = photos.by_ids(db, [face.photo_id for face in face_of.values()])
        track_of = tracks.spans(db, [face.track_id for face in face_of.values() if face.track_id])
        exhibits = details.exhibits(db)
        folding = case.copies_in(db).faces
        namer_of = {
            face_id: event.user
            for event in reversed(audit.latest(db, action=Action.NAMING))
            if event.details.get("person") == profile.owner
            for face_id in ids_in(event.details.get("faces"))
        }
    location_of = {
        spot.row: Whereabouts(spot.latitude, spot.longitude, place.town, round(spot.kilometres, 1))
        for place in profile.places
        for spot in place.positions
    }
    state_of = dict(
        zip(
            photo_of,
            states_of(case, [(each, each.filings[0]) for each in photo_of.values()], always_hash=True),
            strict=True,
        )
    )
    found = []
    for row, face in enumerate(map(face_of.__getitem__, seen.face.tolist())):
        photo = photo_of[face.photo_id]
        gallery = photo.filings[0].gallery
        taken = photo.facts.taken_at(face.frame, face.setback)
        stay = f" (in view {time_span(*track_of[face.track_id].span)})" if face.track_id else ""
        namer = namer_of.get(face.id, "a user") if face.named_by_user else "its folder or a name list"
        found.append(
            ReportedSighting(
                face=face.id,
                status=CONFIRMED if seen.is_confirmed[row] else SUGGESTED,
                named_by=namer if seen.is_confirmed[row] else None,
                gallery=gallery.name,
                exhibit=exhibits[gallery.id].number,
                path=printable(photo.path),
                position=photo.facts.position(face.frame) + stay,
                box=face.box,
                sha256=photo.facts.sha256,
                original=state_of[photo.id],
                taken=when(taken) if taken else None,
                location=location_of.get(row),
                face_quality=None if face.quality is None else quality_in_words(face.quality, face.fault or 0),
                copies=folding.count(face.id),
                reviews=reviews[face.id],
            )
        )
    return found
