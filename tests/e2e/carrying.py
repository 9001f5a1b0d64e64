"""One leg of a case's journey between systems, for .ci/windows: python -m tests.e2e.carrying LEG DRIVE

The case and its evidence lie on a drive that turns up under another name or letter on each leg.
"""

import sys
import zipfile
from pathlib import Path

import faceapp
from tests.support import cast

LEGS = 4


def add_evidence(case, drive, leg):
    person = cast.PEOPLE[leg]
    folder = drive / f"Телефон {leg}"
    cast.write_folders(folder, [person], 2)
    with zipfile.ZipFile(folder / "backup.zip", "w") as archive:
        archive.write(cast.photo(person, 3), f"{person}/3.jpg")
    (folder / "broken.jpg").write_bytes(b"\xff\xd8\xff")
    assert case.import_paths(folder, models="builtin", labels="folders").photos == 3


def travel(leg, drive):
    with faceapp.open_case(drive / "case", create=True) as case:
        assert case.check().problems == []
        assert case.relink(drive) == faceapp.Relinked(found=3 * (leg - 1), still_missing=0)
        add_evidence(case, drive, leg)
        if leg == 1:
            case.train("hierarchy", descriptor="embedding")
        for earlier, person in enumerate(cast.PEOPLE[1 : leg + 1], 1):
            for method in ("hierarchy", "embedding"):
                [search] = case.search(cast.photo(person, 9), method=method)
                assert (search.candidates[0].person, search.candidates[0].original) == (person, "unchanged")
            if earlier == leg:
                assert case.report(search, drive / f"{leg}.pdf", full=True) == []
            assert case.check_report(drive / f"{earlier}.pdf").is_genuine
        assert [Path(file.path).is_file() for file in case.status().failed] == [True] * leg
        if leg == LEGS:
            case.erase(case.plan_erasure(person=cast.PEOPLE[2]))
            assert cast.PEOPLE[2].encode() not in (case.folder / "catalog.sqlite").read_bytes()
        checked = case.check()
        assert (checked.problems, checked.missing) == ([], [])
    print(f"Leg {leg} passed on {sys.platform}.")


if __name__ == "__main__":
    travel(int(sys.argv[1]), Path(sys.argv[2]))
