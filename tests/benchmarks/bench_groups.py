"""Error rates by sex and origin, as others have labelled LFW's people."""

import csv
from collections import defaultdict

import numpy as np
from scipy.stats import binomtest

from faceapp.case.case import Case
from faceapp.case.search.searcher import Described, Searcher
from faceapp.core.progress import Progress
from faceapp.evaluation.poor import best_chance
from faceapp.evaluation.trial import labelled_faces
from faceapp.methods.base import Description
from faceapp.records.bands import STRONG_CHANCE
from tests.benchmarks.common import CACHE, IMAGES, MODELS, evaluate, report


def with_interval(outcomes):
    """Wilson's, at 95%."""
    if not outcomes:
        return "none"
    low, high = binomtest(sum(outcomes), len(outcomes)).proportion_ci(method="wilson")
    return f"{sum(outcomes)} of {len(outcomes)}: {100 * np.mean(outcomes):.1f} ({100 * low:.1f} to {100 * high:.1f})"


def measure(folder):
    """Each person's first photo is sought among all other faces, with their other photos and without."""
    with (IMAGES.parent / "groups.csv").open(encoding="utf-8") as file:
        groups = {row["person"]: [row["sex"], row["origin"]] for row in csv.DictReader(file)}
    with Case(folder) as case:
        searcher, own = Searcher.open(case, case.snapshot(), "embedding", Progress()), defaultdict(list)
        for (person, _), face_id in sorted(labelled_faces(case).items()):
            own[person].append(face_id)
    labelled = np.isin(np.arange(len(searcher.allowed)), np.concatenate(list(own.values())))
    wrong, missed = defaultdict(list), defaultdict(list)
    for person, face_ids in own.items():
        probe = Described(Description(), searcher.faces.described[face_ids[:1]], [])
        is_wrong = best_chance(searcher.without(face_ids), probe, labelled) <= STRONG_CHANCE
        for group in filter(None, groups.get(person, [])):
            wrong[group].append(is_wrong)
        if len(face_ids) > 1:
            second = np.arange(len(labelled)) == face_ids[1]
            is_missed = best_chance(searcher.without([face_ids[0], *face_ids[2:]]), probe, second) > STRONG_CHANCE
            for group in filter(None, groups.get(person, [])):
                missed[group].append(is_missed)
    for group in sorted(wrong, key=lambda group: -len(wrong[group])):
        report(f"  {group}: a labelled stranger is strong", with_interval(wrong[group]))
        report("    their one other photo is not", with_interval(missed[group]))


if __name__ == "__main__":
    for models, name in ((MODELS, "lfw"), ("builtin", "builtin")):
        report(evaluate("unseen", models=models)["models"], "")
        measure(CACHE / f"{name}_unseen")
