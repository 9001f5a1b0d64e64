"""Synthetic unit vectors stand for faces here."""

import cv2
import numpy as np
import pytest

from faceapp.case import bands, caveats, searching
from faceapp.learning.reduction import unit_rows
from faceapp.methods.base import FaceSource
from faceapp.methods.embedding import Embedding
from tests.support import data
from tests.support.cases import add, find


def assess(vectors, probe, face_ids, threshold=0.51):
    kept = np.ones(len(vectors), bool)
    source = FaceSource(vectors, kept, None, None)
    return bands.assess(
        Embedding(None), source, probe, probe, threshold, bands.background_of(kept), face_ids, len(vectors)
    )


def at_cosine(probe, cosine, count=1):
    aside = data.unit_vectors(count, len(probe), seed=9)
    return cosine * probe + (1 - cosine**2) ** 0.5 * unit_rows(aside - np.outer(aside @ probe, probe))


@pytest.mark.parametrize("size", [100, 1000, 20_000])
@pytest.mark.parametrize("alike", [0, 0.6])
def test_strangers_are_rarely_strong_even_where_all_faces_are_alike(size, alike):
    vectors = unit_rows(data.unit_vectors(size + 200, 100) + alike * data.unit_vectors(1, 100, 5))
    firsts = [assess(vectors[200:], probe, (vectors[200:] @ probe).argmax()[None])[1][0] for probe in vectors[:200]]
    assert firsts.count("strong") <= 6


def test_the_same_score_means_less_in_a_larger_case():
    probe = data.unit_vectors(1, 128, 1)[0]
    small, large = (
        assess(np.vstack([at_cosine(probe, 0.5), data.unit_vectors(n, 128)]), probe, np.array([0]))
        for n in (2000, 300_000)
    )
    assert (small[1], large[1]) == (["strong"], ["possible"])
    assert large[0] > 50 * small[0]


@pytest.mark.parametrize("strangers", [0, 100, 5000])
def test_hundreds_of_photos_of_the_person_do_not_hide_them(strangers):
    probe = data.unit_vectors(1, 128, 1)[0]
    own = np.vstack([at_cosine(probe, cosine, 100) for cosine in (0.58, 0.5, 0.65, 0.7, 0.8)])
    assert assess(np.vstack([own, data.unit_vectors(strangers, 128)]), probe, np.array([0]))[1] == ["strong"]


def test_a_tiny_case_holds_to_the_threshold():
    probe = data.unit_vectors(1, 128, 1)[0]
    vectors = np.vstack([at_cosine(probe, cosine) for cosine in (0.53, 0.48, 0.3)])
    assert assess(vectors, probe, np.arange(3))[1] == ["strong", "possible", "weak"]


def test_the_wording_rounds_towards_caution():
    assert [bands.how_often(chance) for chance in (0.9, 0.011, 1e-9)] == [
        "in most searches",
        "in about 1 of 50 searches",
        "in fewer than 1 of 1,000 searches",
    ]


@pytest.mark.parametrize(
    ("spoil", "warning"),
    [
        (lambda pixels: pixels, None),
        (lambda pixels: cv2.GaussianBlur(pixels, (0, 0), 4), "heavily blurred"),
        (lambda pixels: cv2.resize(pixels, (80, 80), interpolation=cv2.INTER_AREA), "very small"),
        (lambda pixels: pixels // 5, "dark"),
    ],
)
def test_a_poor_probe_carries_its_warning(people_case, tmp_path, spoil, warning):
    result = find(people_case, data.save(spoil(data.pixels_of(data.lfw("Tony_Blair", 9))), tmp_path / "probe.png"))
    warnings = caveats.warnings_of(searching.reopen(people_case, result.id))
    assert warning in warnings[0] if warning else warnings == []


def test_two_poor_faces_are_never_strong_though_one_poor_face_can_be(people_case, tmp_path):
    def blurred(person, number):
        pixels = cv2.GaussianBlur(data.pixels_of(data.lfw(person, number)), (0, 0), 2.2)
        return data.save(pixels, tmp_path / "blurred" / f"{person}{number}.png")

    probe = blurred("Tony_Blair", 1)
    add(people_case, probe)
    itself, sharp_original = find(people_case, probe).candidates[:2]
    assert (itself.score > 0.9, itself.band, sharp_original.band) == (True, "possible", "strong")
    assert itself.chance >= 0.3
