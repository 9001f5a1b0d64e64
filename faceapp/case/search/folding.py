"""Listing a picture once among the candidates however many copies the case has, and a video's track once."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import numpy as np

from faceapp.case.case import Case
from faceapp.case.search.probes import Probe
from faceapp.case.search.searcher import Described, Searcher
from faceapp.case.stacking import pictures_of
from faceapp.catalog import faces, photos, tracks
from faceapp.methods.base import Ranking
from faceapp.records.bands import Band
from faceapp.records.searches import Hit
from faceapp.vision.copies import Picture, Seen, same_faces, sketch_of
from faceapp.vision.faces import SAME_FACE_OVERLAP

_LOOKED_AT = 100
"""So many of the first candidates are compared with the probe's own picture."""


def firsts_of_pictures(case: Case, face_ids: np.ndarray) -> np.ndarray:
    """The places in a ranking of the first copy of each face, and of the best face of each track."""
    copies = case.copies()
    leads = copies.faces.leads_of(face_ids)
    if copies.tracks:
        with case.catalog.read() as db:
            face_of = faces.by_ids(db, face_ids[copies.tracks.are_folded(face_ids)])
        # The faces of a track that were given different names stay apart, or one name would hide the other.
        names: defaultdict[int | None, list[int | None]] = defaultdict(list)
        for face in face_of.values():
            names[face.track_id] += [face.person_id] * (face.person_id not in (None, *names[face.track_id]))
        first_of: dict[tuple[int | None, int | None], int] = {}
        leads = leads.copy()
        for place, face_id in enumerate(face_ids.tolist()):
            if seen := face_of.get(face_id):
                name = seen.person_id if len(names[seen.track_id]) > 1 else None
                leads[place] = first_of.setdefault((seen.track_id, name), face_id)
    return np.sort(np.unique(leads, return_index=True)[1])


def folded(case: Case, searcher: Searcher, probe: Described, ranking: Ranking, allowed: np.ndarray) -> list[Hit]:
    """The ranking has one copy of each face. The best copy takes its place, unless a lesser one has a better band."""
    folding = case.copies().faces
    every = folding.with_copies(ranking.face_ids)
    every = every[every < len(allowed)]
    others = np.setdiff1d(every[allowed[every]], ranking.face_ids)
    hits = searcher.hits(probe, ranking)
    if not len(others):
        return hits
    scored = Ranking(others, searcher.scores(probe, others))
    hits += [hit for hit in searcher.hits(probe, scored) if np.isfinite(hit.score)]
    with case.catalog.read() as db:
        face_of = faces.by_ids(db, [hit.face_id for hit in hits])
    of_lead = defaultdict(list)
    for hit in hits:
        if face := face_of.get(hit.face_id):  # If it has just been erased, the search is refused.
            of_lead[face.copy_of or face.id].append(hit)
    shown = []
    for lead, group in of_lead.items():
        # Copies that were given different names stay apart, or one name would hide the other.
        names = {face_of[hit.face_id].person_id for hit in group} - {None}
        parts = defaultdict(list)
        for hit in group:
            parts[face_of[hit.face_id].person_id if len(names) > 1 else None].append(hit)
        for part in parts.values():
            best, *rest = sorted(part, key=lambda hit: (list(Band).index(hit.band), hit.face_id != lead, -hit.score))
            shown.append(best._replace(copies=tuple(sorted(hit.face_id for hit in rest))))
    return sorted(shown, key=lambda hit: (-hit.score, hit.face_id))


def with_own_pictures(case: Case, probes: Sequence[Probe], hits: list[Hit]) -> list[Hit]:
    """Marks the candidates that are a probe's very face in its very picture, and so are no second sighting."""
    with case.catalog.read() as db:
        face_of = faces.by_ids(db, [hit.face_id for hit in hits[:_LOOKED_AT]])
        photo_of = photos.by_ids(db, [face.photo_id for face in face_of.values()])
        sources = {probe.photo.source_sha256 for probe in probes}
        in_source = [face for face in face_of.values() if photo_of[face.photo_id].facts.sha256 in sources]
        track_of = tracks.by_ids(db, [face.track_id for face in in_source if face.track_id])
    pictures = dict(pictures_of(case, list(photo_of)))
    own = set()
    for probe in probes:
        as_picture = _picture_of(probe)
        source = probe.photo.source_sha256 or probe.photo.sha256
        for face in face_of.values():
            if photo_of[face.photo_id].facts.sha256 == source:
                number = probe.photo.frame.number
                box = face.box if face.frame == number else None
                box = box or (track_of[face.track_id].box_at(number) if face.track_id in track_of else None)
                is_same = box is not None and box.overlap(probe.face.box) > SAME_FACE_OVERLAP
            else:
                only_this = [Seen(face.id, face.box, face.angle)]
                picture = pictures.get(face.photo_id)
                is_same = bool(picture and same_faces(replace(picture[1], faces=only_this), as_picture))
            own |= {face.id} if is_same else set()
    return [hit._replace(is_probe_picture=True) if hit.face_id in own else hit for hit in hits]


def _picture_of(probe: Probe) -> Picture:
    pixels = probe.photo.frame.pixels
    face = Seen(0, probe.face.box, probe.face.angle)
    crop_of = cache(lambda _: probe.crop.decode().pixels)
    return Picture(pixels.shape[1], pixels.shape[0], sketch_of(pixels), [face], crop_of, lambda: None)
