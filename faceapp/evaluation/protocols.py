"""The LFW protocols, and the figures that each gives."""

from typing import Any

import numpy as np

from faceapp.case.case import Case
from faceapp.case.search.searcher import Searcher
from faceapp.core.errors import FaceAppError
from faceapp.core.progress import Progress
from faceapp.evaluation import lfw, metrics
from faceapp.evaluation.open_set import open_set
from faceapp.evaluation.poor import poor, read_manifest
from faceapp.evaluation.trial import (
    Evaluation,
    Trial,
    central_probe,
    gallery_case,
    labelled_faces,
    open_trial,
    photo_key,
    rank_all,
    trained_searcher,
)


def evaluate(plan: Evaluation, progress: Progress) -> dict[str, Any]:
    if plan.protocol == "pairs":
        pairs = lfw.read_pairs(plan.images, plan.protocol_file)
        with (
            gallery_case(plan, {pair.second for pair in pairs}, progress) as case,
            trained_searcher(case, plan, progress) as searcher,
        ):
            return {**_about(case, plan), **_verify(case, searcher, pairs, progress)}
    if plan.protocol == "poor":
        if plan.distractors:
            raise FaceAppError("The poor protocol takes no synthetic distractors.")
        entries = read_manifest(plan.protocol_file)
        with (
            gallery_case(plan, {entry.path for entry in entries if entry.role == "gallery"}, progress) as case,
            trained_searcher(case, plan, progress) as searcher,
        ):
            trial = Trial(case, [entry.path for entry in entries if entry.role == "probe"], progress)
            return {**_about(case, plan), **poor(trial, entries, searcher, plan, progress)}
    with open_trial(plan, progress) as trial, trained_searcher(trial.case, plan, progress) as searcher:
        measure = open_set if plan.protocol == "open-set" else _retrieve
        return {**_about(trial.case, plan), **measure(trial, searcher, plan, progress)}


def _about(case: Case, plan: Evaluation) -> dict[str, Any]:
    snapshot = case.snapshot()
    assert snapshot.pack is not None
    return {
        "protocol": plan.protocol,
        "method": plan.search.method,
        "models": snapshot.pack.info.name,
        "faces": int(snapshot.kept.sum()),
        "synthetic_distractors": plan.distractors,
    }


def _retrieve(trial: Trial, searcher: Searcher, plan: Evaluation, progress: Progress) -> dict[str, Any]:
    top = len(trial.person_of) if plan.protocol == "map" else 2 * max(plan.search.top, 100)
    rankings = rank_all(searcher, trial.describe(searcher, progress), top, plan.search.scope, progress)
    hits = trial.hits(rankings)
    ranks = sorted({1, 10, 20, plan.search.top})
    among_all = trial.hits(rankings, bystanders=True)
    figures: dict[str, Any] = {
        "queries": len(rankings),
        "queries_without_face": sum(probe is None for probe in trial.probes),
        "share_searched": 100 * float(np.mean([ranking.share for ranking in rankings if ranking] or [0])),
        "call_at": {str(n): metrics.call_at(hits, n) for n in ranks},
        "call_at_with_bystanders": {str(n): metrics.call_at(among_all, n) for n in ranks},
    }
    if plan.protocol == "map":
        figures["map"] = metrics.mean_average_precision(hits, trial.relevant(plan.images))
        figures["precision_at_10"] = metrics.precision_at(hits, 10)
    return figures


def _verify(case: Case, searcher: Searcher, pairs: list[lfw.Pair], progress: Progress) -> dict[str, Any]:
    """Each pair's first photo is a probe, and its second is in the case."""
    face_of = labelled_faces(case)
    scores = np.full(len(pairs), np.nan)
    path = None
    description = None
    order = sorted(range(len(pairs)), key=lambda number: pairs[number].first)
    for [number] in progress.blocks("Comparing pairs", order, 1):
        pair = pairs[number]
        if pair.first != path:
            path = pair.first
            probe = central_probe(case, pair.first)
            description = searcher.describe([probe]) if probe else None
        if description is not None and photo_key(pair.second) in face_of:
            scores[number] = searcher.scores(description, np.array([face_of[photo_key(pair.second)]]))[0]
    same = np.array([pair.first.parent == pair.second.parent for pair in pairs])
    accuracy = metrics.cross_validated_accuracy(scores, same, np.array([pair.fold for pair in pairs]))
    return {"pairs": len(pairs), "pairs_without_face": int(np.isnan(scores).sum()), "accuracy": accuracy}
