"""The `poor` protocol with both packs; then damage that was never learned, profiles, and strangers in one video."""

import json
import tempfile
from dataclasses import asdict
from pathlib import Path

import cv2
import numpy as np

from faceapp.case import browsing
from faceapp.case.case import Case
from faceapp.case.search.accuracy import ERROR_RATES, ErrorRate, embedder_of
from faceapp.case.search.searcher import Described, Searcher
from faceapp.core.progress import Progress
from faceapp.evaluation.poor import in_small_cases, percent
from faceapp.evaluation.trial import labelled_faces
from faceapp.methods.base import Description
from faceapp.vision.faces import most_central
from faceapp.vision.packs import load_pack
from tests.benchmarks.common import MODELS, evaluate, report
from tests.support import damage, data
from tests.support.cases import add
from tests.support.video import write_video

STRANGERS = sorted(data.SHARED.glob("samples/poor/gallery/grainy/*.jpg"))


def row(figures):
    return " / ".join(f"{value:.1f}" for value in figures.values())


def protocol(models):
    """Yields the rates that reports quote."""
    for condition, figures in evaluate("poor", models=models)["conditions"].items():
        rates = (
            figures["call_at"]["1"],
            figures["call_at"]["20"],
            figures["present_strong"],
            figures["absent_strong"]["mixed"],
        )
        yield asdict(
            ErrorRate(embedder_of(load_pack(str(models)).info), condition, *(round(each, 1) for each in rates))
        )
        report(
            f"{condition}: without a face; 1-call@1 / 10 / 20",
            f"{figures['queries_without_face']}; {row(figures['call_at'])}",
        )
        report("  present, and strong", f"{figures['present_strong']:.1f}")
        report("  absent, yet strong: mixed / with bystanders / 5 / 20 / 150", row(figures["absent_strong"]))
        report("  the same, with the condition left out", row(figures.get("left_out", {})))
        for where in ("mixed", "in_20"):
            report(f"  observed at a stated 1 / 5 / 10 / 30, {where}", row(figures["observed_by_stated"][where]))


def among_their_like(paths, models, sizes=(5, 20, 150)):
    """One photo of each of some people. Each face is sought among random others of them, several times."""
    with tempfile.TemporaryDirectory() as scratch, Case.open_or_create(Path(scratch)) as case:
        add(case, *paths, models=str(models))
        face_ids, rng = np.array(sorted(set(labelled_faces(case).values()))), np.random.default_rng(0)
        searcher = Searcher.open(case, case.snapshot(), "embedding", Progress())
        chances = {size: [] for size in sizes}
        for size, found in chances.items():
            for sought in (
                part
                for _ in range(3 if len(face_ids) > 60 else 20)
                for part in np.array_split(rng.permutation(face_ids), len(face_ids) // 4)
            ):
                probes = [Described(Description(), searcher.faces.described[[face]], []) for face in sought]
                found += in_small_cases(searcher, probes, np.setdiff1d(face_ids, sought), size, rng)
    return f"{len(face_ids)} faces: " + row({size: percent(found) for size, found in chances.items()})


def unknown_damage(folder):
    pack, made = load_pack(str(MODELS)), {kind: [] for kind in damage.UNKNOWN}
    for number, stranger in enumerate(STRANGERS[:100]):
        pixels = data.pixels_of(data.lfw(stranger.stem))
        found = pack.detector.detect(pixels)
        points = found[most_central([face.box for face in found], 250, 250)].points
        for kind, spoil in damage.UNKNOWN.items():
            spoiled = spoil(pixels, points, np.random.default_rng(number))
            made[kind].append(data.save(spoiled, folder / kind / f"{number}.png"))
    return made


def one_doorway(models, folder):
    """Sixty grainy strangers in turn in one spot, for 0.6 s each, with fresh grain in each frame."""
    rng = np.random.default_rng(0)
    people = [data.pixels_of(data.lfw(stranger.stem)) for stranger in STRANGERS[:60]]
    frames = [cv2.resize(damage.grainy(pixels, None, rng), (208, 208)) for pixels in people for _ in range(6)]
    stills = [data.save(frame, folder / "stills" / f"{number}.png") for number, frame in enumerate(frames[::6])]
    with Case.open_or_create(folder / "case") as case:
        add(case, write_video(folder / "door.mp4", frames), models=str(models))
        kept = browsing.photo_details(case, 1).all_faces
        as_stills = 60 - add(case, *stills).without_faces
    return f"{len({face.frame // 600 for face in kept})} people in {len(kept)} faces; {as_stills} as stills"


def others():
    with tempfile.TemporaryDirectory() as scratch:
        sets = unknown_damage(Path(scratch))
        sets["profiles"] = sorted(data.SHARED.glob("samples/profiles/*/profile.jpg"))
        sets["ORL"] = sorted(data.SHARED.glob("samples/orl/s*/1.pgm"))
        for number, models in enumerate((MODELS, "builtin")):
            report(f"{Path(models).name}: one doorway", one_doorway(models, Path(scratch, f"door{number}")))
            for kind, paths in sets.items():
                report(f"  {kind}: absent, yet strong, among 5 / 20 / all", among_their_like(paths, models))


if __name__ == "__main__":
    measured = [rate for pack in (MODELS, "builtin") for rate in protocol(pack)]
    ERROR_RATES.write_text(json.dumps(measured, indent=1) + "\n", encoding="utf-8")
    others()
