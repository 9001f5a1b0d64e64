"""Training a method on a case's names and verdicts."""

from dataclasses import replace

import numpy as np

from faceapp.case import models
from faceapp.case.case import Case, Snapshot
from faceapp.case.erasure.erasing import finish_erasure
from faceapp.case.indexing import build_index
from faceapp.case.looks import attributes
from faceapp.case.measuring import measure_old_faces
from faceapp.case.people.grouping import update_groups
from faceapp.case.search.searcher import query_of
from faceapp.case.training.free_pairs import with_free_pairs
from faceapp.catalog import people
from faceapp.catalog.history import searches, verdicts
from faceapp.core.errors import FaceAppError
from faceapp.core.progress import Progress
from faceapp.learning.pairs import UNKNOWN
from faceapp.methods import method_class
from faceapp.methods.base import Labels, Query
from faceapp.records.log import Action
from faceapp.records.training import TrainingOptions, TrainingReport

FEWEST_FACES = 2


def train(case: Case, name: str, options: TrainingOptions, progress: Progress) -> TrainingReport:
    """No other method's index is touched, and this one's old index answers until the new one is whole."""
    kind = method_class(name)
    if options.descriptor and options.descriptor not in kind.descriptors:
        raise FaceAppError(f"The {name} method takes the descriptors: {', '.join(kind.descriptors)}.")
    with case.writing():
        finish_erasure(case, progress)
        measure_old_faces(case, progress)
        if kind.uses_free_pairs:
            update_groups(case, progress)
        snapshot = case.snapshot()
        if np.count_nonzero(snapshot.kept) < FEWEST_FACES:
            raise FaceAppError("There are too few faces to train on. Import some photos first.")
        faces = case.face_source(snapshot)
        labels = labels_of(case, snapshot)
        if kind.uses_free_pairs:
            labels = with_free_pairs(case, snapshot, labels)
        if kind.uses_attributes:
            faces.attributes(progress)
            if weighted := attributes.weighting(case):
                labels = replace(
                    labels, attribute_weights=weighted.weights, attribute_relations=weighted.fitted.relations_
                )
        return build_index(
            case, name, lambda folder: kind.train(faces, labels, folder, options, progress), Action.TRAINING
        )


def labels_of(case: Case, snapshot: Snapshot) -> Labels:
    """Names, and the verdicts on which every reviewer's latest word points the same way."""
    person_of = np.full(snapshot.last_face + 1, UNKNOWN)
    with case.catalog.read() as db:
        face_ids, person_ids = people.named_faces(db)
        agreed = verdicts.agreed(db)
        agreed = {(search, face): label for (search, face), label in agreed.items() if snapshot.kept[face]}
        used = {search: searches.probes_of(db, search) for search in sorted({search for search, _ in agreed})}
    person_of[face_ids] = person_ids
    person_of[~snapshot.kept] = UNKNOWN

    probes: list[Query] = []
    place_of: dict[object, int] = {}
    judged = []
    for (search, face), label in agreed.items():
        for probe in used[search]:
            key = (probe.sha256, probe.frame, probe.box)
            if key not in place_of:
                place_of[key] = len(probes)
                probes.append(query_of(models.pack_of(case, snapshot.pack), probe))
                if probe.face_id and snapshot.kept[probe.face_id]:
                    judged.append((place_of[key], probe.face_id, 1))
            judged.append((place_of[key], face, label))
    return Labels(person_of, snapshot.kept, probes, judged)
