import cv2
import numpy as np
import pytest

from faceapp.core.progress import Progress
from faceapp.records.quality import CLEAR, Fault
from faceapp.vision.alignment import align
from faceapp.vision.condition import references
from faceapp.vision.condition.calibration import Calibration, Faces
from faceapp.vision.condition.chance import ChanceModel
from faceapp.vision.condition.reader import condition_reader
from faceapp.vision.faces import crop_transform, cut_crop, most_central
from tests.support import damage, data

PHOTOS = 20


def central(pack, pixels):
    found = pack.detector.detect(pixels)
    return found[most_central([face.box for face in found], *pixels.shape[1::-1])]


def read(pack, pixels):
    face = central(pack, pixels)
    return face, condition_reader()(cut_crop(pixels, face).decode(), face.confidence)


@pytest.fixture(scope="module")
def clear(pack):
    """People of `peopleDevTest`, whom the reader has not learned from."""
    people = [path.stem for path in sorted(data.shared("samples/poor/gallery/small").iterdir())[:PHOTOS]]
    return [(pixels, *read(pack, pixels)) for pixels in (data.pixels_of(data.lfw(person)) for person in people)]


@pytest.mark.parametrize(
    ("condition", "fault"),
    [
        ("small", Fault.BLURRED),
        ("grainy", Fault.GRAINY),
        ("masked", Fault.MOUTH_COVERED),
        ("sunglasses", Fault.EYES_COVERED),
    ],
)
def test_each_fault_is_named_and_lowers_the_quality(pack, clear, condition, fault):
    paths = sorted(data.shared(f"samples/poor/gallery/{condition}").iterdir())[:PHOTOS]
    found = [read(pack, data.pixels_of(path))[1] for path in paths]
    assert sum(each.fault == fault for each in found) >= 15
    assert np.median([each.quality for each in found]) < 0.6 < CLEAR < np.median([each.quality for *_, each in clear])


def test_noise_and_blocks_are_not_taken_for_detail(pack, clear):
    rng, gains = np.random.default_rng(0), []
    for pixels, face, _ in clear:
        soft = cv2.GaussianBlur(pixels, (0, 0), 2.5)
        noisy = (soft + rng.normal(0, 12, soft.shape)).clip(0, 255).astype(np.uint8)
        blocky = cv2.imdecode(cv2.imencode(".jpg", soft, [cv2.IMWRITE_JPEG_QUALITY, 10])[1], cv2.IMREAD_COLOR)
        first, *others = (
            condition_reader()(cut_crop(each, face).decode(), 1).quality for each in (soft, noisy, blocky)
        )
        gains.append(np.array(others) - first)
    assert (np.median(gains, axis=0) < -0.03).all()


def test_points_under_a_mask_are_placed_better_than_the_detector_does(pack, clear):
    errors = []
    for pixels, truth, _ in clear:
        face, condition = read(pack, damage.masked(pixels, truth.points, np.random.default_rng(0)))
        placed = align.moved(condition.points, align.inverse(crop_transform(face.box, face.angle)))
        errors.append([np.linalg.norm(points - truth.points, axis=1).mean() for points in (face.points, placed)])
    detector, reader = np.median(errors, axis=0)
    assert reader < 0.6 * detector


def test_a_calibration_is_seeded_kept_and_learned_again_if_damaged(pack, tmp_path, monkeypatch):
    few = references.reference_faces()[:12]
    monkeypatch.setattr(references, "reference_faces", lambda: few)
    monkeypatch.setattr(references, "calibrations_folder", lambda: tmp_path)
    monkeypatch.setattr(references, "_learned", {})
    first = references.chance_model(pack).calibration.sha256
    [path] = tmp_path.glob("*.npz")
    path.write_bytes(path.read_bytes()[:5000])
    references._learned.clear()
    assert references.chance_model(pack, Progress()).calibration.sha256 == first
    references._learned.clear()
    monkeypatch.setattr(references, "calibrate", None)
    assert references.chance_model(pack).calibration.sha256 == first


def test_chances_are_true_for_a_pack_whose_strangers_do_not_centre_on_zero():
    """Synthetic vectors, all of which share one direction."""

    def faces(count, seed, fault=Fault.NONE):
        rows = data.unit_vectors(count, 128, seed) + 0.5 * data.unit_vectors(1, 128, 99)
        return Faces(rows / np.linalg.norm(rows, axis=1, keepdims=True), np.full(count, 0.95), np.full(count, fault))

    model = ChanceModel(Calibration.fitted(faces(320, 0).vectors, faces(320, 1, Fault.GRAINY), np.arange(320)), 0.55)
    first, second = faces(300, 2), faces(300, 3)
    assert (first.vectors @ second.vectors.T).mean() > 0.15
    chances = model.between(first, second)
    assert 0.001 < (chances < 0.05).mean() < 0.05
    assert (chances < 0.001).mean() < 0.001
