"""A list of wanted people against a gallery: how many are found, how many false leads come, and how long it takes."""

import json
import shutil
import tempfile
from collections import defaultdict
from pathlib import Path

import numpy as np

from faceapp.case import browsing
from faceapp.case.case import Case
from faceapp.case.compare import leads
from faceapp.case.compare.running import compare
from faceapp.case.upkeep.galleries import move_photos
from faceapp.core.progress import Progress
from faceapp.evaluation.trial import labelled_faces
from faceapp.records.bands import Band
from tests.benchmarks.common import faceapp, lfw_case, report, timed
from tests.benchmarks.large import million_case


def faces_by_person(case):
    own = defaultdict(list)
    for (person, _), face_id in sorted(labelled_faces(case).items()):
        own[person].append(face_id)
    return own


def make_gallery(case, face_ids, name):
    move_photos(case, browsing.photos_of(case, face_ids), name)
    return next(each.id for each in browsing.galleries(case) if each.name == name)


def one_draw(seed, folder):
    """500 people with one photo each. 100 of them have one more among 2,000 photos, and the rest are other people's."""
    rng = np.random.default_rng(seed)
    with Case(shutil.copytree(lfw_case(), folder)) as case:
        own = faces_by_person(case)
        present = rng.choice([person for person in own if len(own[person]) > 1], 100, replace=False).tolist()
        others = rng.permutation(sorted(own.keys() - set(present))).tolist()
        chosen = {person: rng.permutation(own[person]).tolist() for person in [*present, *others[:2300]]}
        wanted = {chosen[person][0]: person for person in [*present, *others[:400]]}
        held = {chosen[person][1]: person for person in present} | {chosen[each][0]: each for each in others[400:2300]}
        sides = [make_gallery(case, list(ids), name) for ids, name in ((wanted, "Wanted"), (held, "Seized"))]
        table = leads.table_of(case, compare(case, *sides, Progress()))
    counts = dict.fromkeys(("strong", "possible", "false", "bystanders", "false possible"), 0) | {"pairs": []}
    for lead in table.leads:
        person = next((wanted[face] for face in lead.subject.faces if face in wanted), None)
        for band in (Band.STRONG, Band.POSSIBLE):
            found = {held.get(each.face_id) for each in lead.subject.candidates if each.band == band}
            counts[band] += person is not None and person in found
            counts["false" if band == Band.STRONG else "false possible"] += bool(person and found - {person, None})
            counts["bystanders"] += band == Band.STRONG and bool(found) and (person is None or None in found)
            if band == Band.STRONG and person and found - {person, None}:
                counts["pairs"].append([person, *found - {person, None}])
    return table.run.people, counts


def short_lists(folder):
    """20 people who are absent, against a phone: 12 people with up to 20 photos each, and 100 with one."""
    rng = np.random.default_rng(0)
    false = []
    with Case(shutil.copytree(lfw_case(), folder)) as case:
        own = faces_by_person(case)
        often = [person for person in own if len(own[person]) >= 10]
        for run in range(40):
            friends = rng.choice(often, 12, replace=False).tolist()
            others = rng.choice(sorted(own.keys() - set(friends)), 120, replace=False).tolist()
            wanted = {own[person][0] for person in others[:20]}
            held = {face for person in friends for face in own[person][:20]} | {own[each][0] for each in others[20:]}
            sides = [
                make_gallery(case, list(ids), f"{name} {run}") for ids, name in ((wanted, "List"), (held, "Phone"))
            ]
            table = leads.table_of(case, compare(case, *sides, Progress()))
            strong = [lead for lead in table.leads if lead.band == Band.STRONG and wanted & set(lead.subject.faces)]
            false.append(sum(any(each.face_id in held for each in lead.found) for lead in strong))
    report("False strong leads in 40 runs of 20 absent people", f"{np.mean(false):.2f} a run, at most {max(false)}")


def at_a_million(folder):
    with Case(lfw_case()) as real:
        wanted = [own[0] for own in faces_by_person(real).values()][:1000]
    with Case(shutil.copytree(million_case(), folder)) as case:
        make_gallery(case, wanted, "Wanted")
    lines = []
    seconds = timed(lambda: lines.extend(faceapp("compare", folder, "Wanted", "--json").splitlines()))
    strong = sum(json.loads(line)["band"] == "strong" for line in lines)
    report(f"{len(lines):,} people against a million faces, the whole command", f"{seconds:.1f} s, {strong} strong")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for seed in range(10):
            people, counts = one_draw(seed, Path(scratch) / str(seed))
            report(f"Draw {seed}: {people} people with bystanders", json.dumps(counts))
        short_lists(Path(scratch) / "short")
        at_a_million(Path(scratch) / "million")
