"""Large cases: real LFW faces, then synthetic distractors written through the real catalog and index."""

import shutil
from dataclasses import replace
from datetime import datetime, timedelta

import numpy as np

from faceapp.case.case import Case
from faceapp.case.indexing import refresh_indexes
from faceapp.case.ingest.writer import ImportWriter
from faceapp.case.looks import attributes
from faceapp.catalog import photos
from faceapp.catalog.photos import SourceFile
from faceapp.core.progress import Progress
from faceapp.evaluation.distractors import synthetic
from faceapp.evaluation.trial import labelled_faces, one_face_each
from faceapp.index.vectors import VectorFile
from faceapp.learning.reduction import unit_rows
from faceapp.records.geometry import Box
from faceapp.records.photos import DateSource, Metadata, PhotoFacts, Taken
from faceapp.vision.analysis import PhotoRecord
from faceapp.vision.faces import Detection, FoundFace
from tests.benchmarks.common import CACHE, lfw_case

MILLION = 1_000_000


def lfw_vectors():
    """The embeddings of one photo of each person, and of a second photo of those who have one, with the first's row."""
    with Case(lfw_case()) as case:
        vectors, by_person = np.array(case.embeddings(case.snapshot())), {}
        for (person, _), face in sorted(labelled_faces(case).items()):
            by_person.setdefault(person, []).append(face)
    groups = list(by_person.values())
    mates = np.array([row for row, faces in enumerate(groups) if len(faces) > 1])
    return vectors[[faces[0] for faces in groups]], vectors[[groups[row][1] for row in mates]], mates


def vector_file(real, count):
    """`real` in rows 1 on, then distractors up to `count`."""
    path = CACHE / f"vectors-{count}-{real.shape[1]}.vec"
    file = VectorFile.create(path, real.shape[1])
    file.write(np.arange(1, len(real) + 1), real)
    for block in synthetic(real, count - len(real), 0, Progress()):
        file.write(len(file) + np.arange(len(block)), unit_rows(block))
    return file


def million_case():
    """A synthetic face borrows the crop, the quality and the attribute scores of a real one. Two faces make a photo."""
    folder = CACHE / "million"
    if (folder / "whole").exists():
        return folder
    shutil.rmtree(folder, ignore_errors=True)
    with Case(lfw_case()) as real:
        attributes.compute(real, Progress())
    with Case(shutil.copytree(real.folder, folder)) as case, case.writing():
        snapshot, writer = case.snapshot(), ImportWriter(case, [], Progress())
        count, crops = snapshot.last_face, list(case.crops.get(range(1, snapshot.last_face + 1)).values())
        qualities, faults = case.qualities(count)
        with case.catalog.write() as db:
            galleries = [photos.gallery_named(db, f"Synthetic {number}") for number in range(4)]
        face, facts = (
            Detection.assumed(Box(75, 65, 100, 125)),
            PhotoFacts("", 1, "JPEG", 250, 250, 1, Metadata(), None, False),
        )
        for block in synthetic(case.embeddings(snapshot)[one_face_each(case)], MILLION - count, 0, Progress()):
            for pair in np.array_split(unit_rows(block), len(block) // 2):
                lent = [(count + n) % len(crops) for n in range(len(pair))]
                found = [
                    FoundFace(0, face, crops[row], vector, float(qualities[row + 1]), int(faults[row + 1]))
                    for row, vector in zip(lent, pair, strict=True)
                ]
                count += len(pair)
                known = replace(
                    facts,
                    sha256=f"{count:064x}",
                    metadata=Metadata(Taken(datetime(2020, 1, 1) + timedelta(minutes=count), DateSource.EXIF)),
                )
                writer.add(
                    SourceFile(f"/synthetic/{count}.jpg", 1, 0, galleries[count // 2 % 4]),
                    PhotoRecord(known, found, None, None),
                )
            writer.flush()
        scores = VectorFile(next(case.faces_folder.glob("attributes-*.vec")))
        rows = np.arange(len(scores), count + 1)
        scores.write(rows, scores.rows(len(scores))[1 + (rows - 1) % len(crops)])
        refresh_indexes(case, Progress())
    (folder / "whole").touch()
    return folder
