"""Each attribute's precision at 20 on `peopleDevTest`, which it writes for the application; and a slider's speed."""

import csv
import json

import numpy as np

from faceapp.case.case import Case
from faceapp.case.looks import attributes, description, vocabulary
from faceapp.core.progress import Progress
from faceapp.evaluation import lfw
from faceapp.evaluation.trial import labelled_faces
from faceapp.vision.attributes.model import PRECISIONS, attribute_model
from tests.benchmarks.common import IMAGES, lfw_case, report, spread, timed
from tests.benchmarks.large import million_case


def precisions():
    """One photo of a person counts, as on the page. The labels are another classifier's."""
    names = attribute_model().names
    tested = lfw.read_people(IMAGES.parent / "peopleDevTest.txt")
    with (IMAGES.parent / "attributes.csv").open(encoding="utf-8-sig", newline="") as file:
        labels = {tuple(row["file"].split("/")): [row[name] == "1" for name in names] for row in csv.DictReader(file)}
    with Case(lfw_case()) as case:
        attributes.compute(case, Progress())
        face_of = {key: face for key, face in labelled_faces(case).items() if key[0] in tested and key in labels}
        chances = case.attribute_scores.so_far(case.snapshot().last_face)[list(face_of.values())]
    truth = np.array([labels[key] for key in face_of])
    people = np.array([person for person, _ in face_of])

    def at_20(scores, is_right):
        order = np.argsort(-scores)
        return round(float(is_right[order[np.sort(np.unique(people[order], return_index=True)[1])[:20]]].mean()), 2)

    found = {
        name: {"with": at_20(chances[:, at], truth[:, at]), "without": at_20(-chances[:, at], ~truth[:, at])}
        for at, name in enumerate(names)
    }
    lines = ",\n".join(f" {json.dumps(name)}: {json.dumps(each)}" for name, each in found.items())
    PRECISIONS.write_text(f"{{\n{lines}\n}}\n", encoding="utf-8")
    for name, each in found.items():
        report(f"{name}, of {len(people):,} photos", each)


def sliders():
    rng = np.random.default_rng(0)
    with Case(million_case()) as case:
        attributes.compute(case, Progress())
        for text in ("man with no glasses, frowning", "old man with glasses and a beard"):
            found = []
            seconds = timed(lambda text=text, found=found: found.append(description.fit(case, vocabulary.parse(text))))
            [fits] = found
            moves = [timed(lambda fits=fits: fits.ranked(rng.random(len(fits.terms)), True)) for _ in range(20)]
            report(f"{text}: {len(fits.face_ids):,} of a million faces fit or nearly", f"{seconds:.1f} s")
            report("  a slider", spread(moves))


if __name__ == "__main__":
    precisions()
    sliders()
