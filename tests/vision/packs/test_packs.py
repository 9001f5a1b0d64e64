import numpy as np
import pytest

from faceapp.core.errors import ModelError
from faceapp.vision.packs import load_pack
from tests.support.data import ASTRONAUT_FACE, astronaut, pixels_of, shared
from tests.support.networks import write_pack


def largest_face(pack, pixels):
    face = max(pack.detector.detect(pixels), key=lambda face: face.box.area, default=None)
    return pack.embedder.embed(pixels, face.points) if face else np.zeros(pack.info.dimension)


@pytest.mark.parametrize("name", ["builtin", "folder"])
def test_every_pack_finds_the_astronaut(name):
    pack = load_pack(name if name == "builtin" else str(shared("models")))
    [face] = [face for face in pack.detector.detect(astronaut()) if face.box.size > 70]
    np.testing.assert_allclose(face.box.centre, ASTRONAUT_FACE, atol=15)
    assert np.linalg.norm(pack.embedder.embed(astronaut(), face.points)) == pytest.approx(1, abs=1e-5)


@pytest.mark.parametrize("lit_from_one_side", [False, True])
def test_builtin_finds_orl_people_from_one_photo(lit_from_one_side):
    pack = load_pack("builtin")

    def photo(person, number):
        return pixels_of(shared(f"samples/orl/s{person + 1}/{number}.pgm"))

    enrolled = np.array([largest_face(pack, photo(person, 1)) for person in range(40)])
    light = np.linspace(0.15, 1.2, 92)[None, :, None] if lit_from_one_side else 1
    right = [
        (enrolled @ largest_face(pack, (photo(person, number) * light).clip(0, 255).astype(np.uint8))).argmax()
        == person
        for person in range(40)
        for number in range(2, 11)
    ]
    assert np.mean(right) >= 0.96


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('kind = "yunet"', 'kind = "other"', "kind"),
        ("[embedder]", "[embeder]", r"\[embedder\] section is missing"),
        ("mean = 0", "maen = 0", "no key 'maen'"),
        ("std = 1", "std = [1, 2]", "list of three"),
        ("std = 1", "std = 0", "above 0"),
        ("threshold = 0.9", "threshold = 90", "between 0 and 1"),
        ("threshold = 0.9", "threshold = 0,9", "line 10"),
        ('"random.onnx"', '"gone.onnx"', "gone.onnx cannot be read"),
        ('sha256 = "8f', 'sha256 = "00', "not the one stated"),
    ],
)
def test_a_wrong_manifest_names_its_fault(tmp_path, old, new, message):
    manifest = write_pack(tmp_path / "pack", 16) / "pack.toml"
    manifest.write_text(manifest.read_text().replace(old, new))
    with pytest.raises(ModelError, match=message):
        load_pack(str(manifest.parent))


def test_the_fingerprint_follows_preprocessing_but_not_how_the_file_was_saved(tmp_path):
    manifest = write_pack(tmp_path / "pack", 16) / "pack.toml"
    text, before = manifest.read_text(), load_pack(str(manifest.parent)).info.fingerprint
    manifest.write_text(text.replace('"8f2383e4dd', '"8F2383E4DD'), encoding="utf-8-sig", newline="\r\n")
    assert load_pack(str(manifest.parent)).info.fingerprint == before
    manifest.write_text(text.replace("mean = 0", "mean = 127.5"))
    assert load_pack(str(manifest.parent)).info.fingerprint != before


def test_builtin_needs_no_data_from_opencv(monkeypatch, tmp_path):
    monkeypatch.setattr("cv2.data.haarcascades", str(tmp_path))
    assert load_pack("builtin").detector.detect(astronaut())
