"""Each of the evidence samples gives the answer that their manifest has."""

import csv
from pathlib import Path

import pytest

import faceapp
from tests.support import data


@pytest.mark.processes
def test_every_file(tmp_path, models):
    folder = data.shared("samples/evidence")
    with (folder / "manifest.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    with faceapp.open_case(tmp_path / "case", create=True) as case:
        summary = case.import_paths(folder, models=models)
        assert (summary.failed, summary.unopened) == ([], 0)
        assert {Path(file.path).name for file in summary.partly_read} == {
            "png_bad_sector.png",
            "cut_off_no_moov.mp4",
            "starts_between_key_frames.h264",
        }
        assert {Path(file.path).name: file.reason for file in summary.corrected} == {
            "1080n_no_aspect.mp4": "stretched to twice its width",
            "interlaced_8px.mts": "deinterlaced",
        }
        photos = list(case.photos())
        files_of = {
            face.face: {Path(path.partition("!/")[0]).name for path in photo.paths}
            for photo in photos
            for face in photo.faces
        }
        probes = {probe for row in rows for probe in row["probes"].split(";")}
        found = {probe: case.search(data.shared(f"lfw/images/{probe}"), together=True, top=100)[0] for probe in probes}

    def best_in(name, probe):
        faces = ((each, [each.face, *(copy.face for copy in each.copies)]) for each in found[probe].candidates)
        return next((each, face) for each, together in faces for face in together if name in files_of[face])

    for row in rows:
        best = [best_in(row["file"], probe) for probe in row["probes"].split(";")]
        assert len({face for _, face in best}) == len(best), row["file"]
        if row["file"] not in ("crowd_4000_faces_20px.jpg", "png_bad_sector.png"):  # Too little is left of these.
            assert {each.band for each, _ in best} == {"strong"}, row["file"]
        for photo in (photo for photo in photos if str(folder / row["file"]) in photo.paths):
            assert str(photo.taken or "")[:19] == row["date"]
            assert photo.gps == (tuple(map(float, row["gps"].split())) if " " in row["gps"] else None)
    [regions] = [photo for photo in photos if photo.paths[0].endswith("xmp_face_regions.jpg")]
    for probe in ("Colin_Powell/Colin_Powell_0006.jpg", "Kofi_Annan/Kofi_Annan_0001.jpg"):
        [face] = [each for each in regions.faces if each.face == best_in("xmp_face_regions.jpg", probe)[1]]
        assert face.suggested == probe.split("/")[0].replace("_", " ")
    lead = best_in("recompressed.jpg", "Laura_Bush/Laura_Bush_0006.jpg")[0]
    assert [Path(path).name for path in (lead.path, *(copy.path for copy in lead.copies))] == [
        "recompressed.jpg",
        "recompressed.jpg.small.jpg",
    ]
