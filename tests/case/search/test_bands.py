"""Bands and ranks for real faces, some of them with synthetic damage."""

import shutil
from dataclasses import replace

import cv2
import numpy as np
import pytest

from faceapp.case import browsing
from faceapp.case.case import Case
from faceapp.case.evidence import thumbnails
from faceapp.case.evidence.listing import Order
from faceapp.case.ingest.correcting import add_face
from faceapp.case.search import caveats, probes, searching
from faceapp.case.search.caveats import how_often
from faceapp.case.search.searcher import Searcher
from faceapp.catalog import faces
from faceapp.core.progress import Progress
from faceapp.methods.base import Ranking
from faceapp.records import bands
from faceapp.records.geometry import Box
from faceapp.records.quality import CLEAR, Fault
from faceapp.vision.condition.reader import Condition
from faceapp.vision.condition.references import chance_model
from faceapp.vision.packs import load_pack
from tests.support import cast, damage, data
from tests.support.cases import add, find, groups, listed, probe_in
from tests.support.video import write_video

CONDITIONS = ("small", "grainy", "masked", "sunglasses")


def poor_strangers(condition):
    return sorted(data.shared(f"samples/poor/gallery/{condition}").iterdir())


def damaged(pack, kind, path, folder, seed=0):
    pixels = data.pixels_of(path)
    face = max(pack.detector.detect(pixels), key=lambda face: face.box.area)
    spoil = {**damage.KNOWN, **damage.UNKNOWN}[kind]
    return data.save(spoil(pixels, face.points, np.random.default_rng(seed)), folder / f"{path.stem}-{seed}.png")


def strong_searches(case, paths):
    found = [each for path in paths for each in probes.find_faces(case, probes.read_probe_frame(str(path)))[:1]]
    assert len(found) > len(paths) / 2
    results = [searching.search(case, [probe], searching.SearchOptions()) for probe in found]
    return sum(any(candidate.band == "strong" for candidate in result.candidates) for result in results)


@pytest.mark.parametrize("condition", CONDITIONS)
def test_strangers_as_poor_as_the_probe_are_not_strong(case, models, condition):
    add(case, *poor_strangers(condition)[:20], models=models)
    assert strong_searches(case, poor_strangers(condition)[20:50]) <= 1


def test_nor_with_the_built_in_pack(case):
    add(case, *poor_strangers("sunglasses")[:8], models="builtin")
    assert strong_searches(case, poor_strangers("sunglasses")[20:40]) == 0


def test_nor_when_their_dark_glasses_are_read_as_clear_faces_and_it_says_why(case, monkeypatch):
    chance_model(load_pack("builtin"))  # Calibrated while the reader still sees.
    monkeypatch.setattr(Condition, "quality", 0.85)
    add(case, *poor_strangers("sunglasses")[:8], models="builtin")
    assert strong_searches(case, poor_strangers("sunglasses")[20:40]) == 0
    assert "look covered or damaged" in " ".join(caveats.warnings_of(searching.reopen(case, 1)))


@pytest.mark.parametrize("kind", ["balaclava", "photocopy", "mosaic"])
def test_nor_in_five_faces_with_damage_that_was_never_learned_and_it_says_why(case, models, pack, tmp_path, kind):
    paths = [damaged(pack, kind, data.lfw(each.stem), tmp_path / "in") for each in poor_strangers("small")[:20]]
    add(case, *paths[:5], models=models)
    assert strong_searches(case, paths[5:]) == 0
    assert "no kind that faceapp knows" in " ".join(caveats.warnings_of(searching.reopen(case, 1)))


@pytest.fixture(scope="module")
def mixed_template(tmp_path_factory, people_template):
    with Case(shutil.copytree(people_template, tmp_path_factory.mktemp("mixed") / "case")) as case:
        add(case, *(path for condition in CONDITIONS for path in poor_strangers(condition)[:30]))
    return case.folder


@pytest.fixture
def mixed(mixed_template, tmp_path):
    with Case(shutil.copytree(mixed_template, tmp_path / "mixed")) as case:
        yield case


@pytest.mark.parametrize("condition", CONDITIONS)
def test_a_poor_probe_finds_its_person_and_not_other_poor_faces(mixed, pack, tmp_path, condition):
    people = ("Colin_Powell", "Tony_Blair", "Junichiro_Koizumi", "Hugo_Chavez")
    firsts = [
        find(mixed, damaged(pack, condition, data.lfw(person, number), tmp_path)).candidates[0].person == person
        for person in people
        for number in (10, 11, 12)
    ]
    assert sum(firsts) >= 10


def test_the_person_is_found_among_poor_faces_even_if_most_of_them_are_theirs(mixed, pack, tmp_path):
    own = [damaged(pack, "grainy", data.lfw("George_W_Bush", n), tmp_path / "cctv", n) for n in range(10, 50)]
    add(mixed, tmp_path / "cctv")
    for probe in (data.lfw("George_W_Bush", 60), damaged(pack, "grainy", data.lfw("George_W_Bush", 60), tmp_path)):
        paths = [candidate.filing.path for candidate in find(mixed, probe, top=10).candidates]
        assert len(set(paths) & set(map(str, own))) >= 9


def test_poor_strangers_are_not_suggested_as_one_person(mixed):
    assert groups(mixed) == []


def test_many_photos_of_the_person_do_not_hide_them_and_the_headline_tells_of_them(case, models):
    add(case, *(data.lfw("Tony_Blair", number) for number in range(10, 50)), data.lfw("Hugo_Chavez"), models=models)
    result = find(case, data.lfw("Tony_Blair", 9))
    assert caveats.headline(result) == "20 strong candidates; 20 of the 20 seem to be one person"
    other = find(case, data.lfw("Colin_Powell", 9))
    assert caveats.headline(other).startswith("No strong candidate; ")


def test_chances_are_estimates_that_grow_with_the_search_and_alone_give_the_band(mixed):
    result = find(mixed, data.lfw("Tony_Blair", 9), top=8)
    assert all(each.band == bands.band_of(each.chance) for each in result.candidates)
    assert len({each.chance for each in result.candidates}) == 8
    searcher = Searcher.open(mixed, mixed.snapshot(), "embedding", Progress())
    probe = searcher.describe([probe_in(mixed, data.lfw("Tony_Blair", 9))])
    first = Ranking(np.array([result.candidates[0].face_id]), np.zeros(1))
    once, hundred = (replace(searcher, tries=tries).hits(probe, first)[0].chance for tries in (1, 100))
    assert (once, hundred) == (pytest.approx(result.candidates[0].chance), pytest.approx(100 * once, rel=0.01))


def test_a_poor_second_probe_costs_a_clear_one_little(mixed, pack, tmp_path):
    clear = probe_in(mixed, data.lfw("Tony_Blair", 9))
    poor = probe_in(mixed, damaged(pack, "mosaic", data.lfw("Tony_Blair", 10), tmp_path))
    alone, both = (searching.search(mixed, used, searching.SearchOptions()) for used in ([clear], [clear, poor]))
    assert both.candidates[0].band == "strong"
    assert both.candidates[0].score == pytest.approx(alone.candidates[0].score, abs=0.03)


def test_the_wording_rounds_towards_caution():
    assert [how_often(chance) for chance in (0.9, 0.011, 1e-9)] == [
        "in most searches",
        "in about 1 of 50 searches",
        "in fewer than 1 of 1,000 searches",
    ]


@pytest.mark.parametrize(
    ("spoil", "warning"),
    [
        (lambda pixels: pixels, None),
        (lambda pixels: cv2.GaussianBlur(pixels, (0, 0), 4), "is blurred"),
        (lambda pixels: damage.grainy(pixels, None, np.random.default_rng(0)), "is grainy"),
        (lambda pixels: cv2.resize(pixels, (80, 80), interpolation=cv2.INTER_AREA), "very small"),
        (lambda pixels: pixels // 5, "dark"),
    ],
)
def test_a_poor_probe_carries_its_warning(cast_case, tmp_path, spoil, warning):
    result = find(cast_case, data.save(spoil(cast.pixels("Finn_Fyrel", 9)), tmp_path / "probe.png"))
    warnings = caveats.warnings_of(searching.reopen(cast_case, result.id))
    assert warning in warnings[0] if warning else warnings == []


def test_the_gallery_puts_clear_faces_first_and_what_is_no_face_last(mixed):
    add(mixed, data.save(data.astronaut()[250:, 250:], mixed.folder.parent / "helmet.png"))
    blob = add_face(mixed, browsing.status(mixed).photos, 0, Box(100, 100, 120, 120))
    ordered = listed(mixed, order=Order.QUALITY)
    assert sum(tile.labels.named for tile in thumbnails.of_faces(mixed, ordered[:30]).values()) >= 20
    assert blob in ordered[-len(ordered) // 10 :]


def test_grainy_strangers_in_one_spot_of_a_video_are_all_kept(case, models, tmp_path):
    paths = poor_strangers("grainy")[:24]
    stills = [cv2.resize(data.pixels_of(path), (208, 208), interpolation=cv2.INTER_CUBIC) for path in paths]
    add(case, write_video(tmp_path / "door.mp4", [still for still in stills for _ in range(4)]), models=models)
    kept = browsing.photo_details(case, 1).all_faces
    assert {face.frame // 400 for face in kept} == set(range(24))
    assert len(kept) < 40


@pytest.mark.parametrize("probe_is_clear", [True, False])
def test_a_face_that_reads_as_clear_is_not_called_poor(people_case, pack, tmp_path, probe_is_clear):
    path = data.lfw("Colin_Powell", 9)  # Only just clear.
    condition = (0.2, Fault.GRAINY) if probe_is_clear else (CLEAR, Fault.NONE)
    with people_case.catalog.write() as db:
        faces.set_qualities(db, dict.fromkeys(range(1, faces.last_id(db) + 1), condition))
    result = find(people_case, path if probe_is_clear else damaged(pack, "mosaic", path, tmp_path))
    assert (result.probes[0].quality.fault == Fault.NONE) == probe_is_clear
    assert "The probe is poor" not in " ".join(caveats.warnings_of(result))


def test_a_profile_that_never_moves_is_kept_a_few_times_only(case, models, tmp_path):
    still = cv2.resize(data.pixels_of(data.shared("samples/profiles/452/profile.jpg")), (160, 160))
    frame = cv2.copyMakeBorder(still, 48, 48, 48, 48, cv2.BORDER_CONSTANT, value=(120, 120, 120))
    summary = add(case, write_video(tmp_path / "still.mp4", [frame] * 40), models=models)
    assert browsing.photo_details(case, 1).faces[0].quality < 0.4
    assert summary.faces <= 6
