from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np

from faceapp.vision.descriptors.embedder import NetworkEmbedder
from faceapp.vision.detection.yunet import YuNet
from tests.support.data import astronaut, pixels_of, shared
from tests.support.networks import YUNET, random_embedder


def test_yunet_agrees_with_opencv():
    model, image = shared("models") / YUNET, pixels_of(shared("samples/groups/2008_002470.jpg"))
    expected = cv2.FaceDetectorYN.create(str(model), "", image.shape[1::-1], 0.8).detect(image[:, :, ::-1].copy())[1]
    found = YuNet(model.read_bytes())(image, 0.8)
    assert len(found) == len(expected) == 6
    for face, row in zip(found, expected, strict=True):
        np.testing.assert_allclose(face.box, row[:4], atol=0.51)
        np.testing.assert_allclose(face.points.ravel(), row[4:14], atol=0.01)


def test_threads_can_share_yunet_between_pictures_of_several_sizes():
    network = YuNet((shared("models") / YUNET).read_bytes())
    pictures = [cv2.resize(astronaut(), (side, side)) for side in range(160, 400, 8)]

    def boxes(picture):
        return [face.box for face in network(picture, 0.6)]

    alone = list(map(boxes, pictures))
    assert all(alone)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(boxes, pictures)) == alone


def test_the_standard_preprocessing_agrees_with_opencv(tmp_path):
    model = tmp_path / "random.onnx"
    model.write_bytes(random_embedder(128))
    points = np.array([(204, 101), (247, 104), (224, 127), (202, 141), (244, 144)], np.float32)
    oracle = cv2.FaceRecognizerSF.create("onnx", np.fromfile(model, np.uint8), np.zeros(0, np.uint8))
    row = np.r_[0, 0, 0, 0, points.ravel(), 1].astype(np.float32)
    expected = oracle.feature(oracle.alignCrop(astronaut()[:, :, ::-1].copy(), row)).ravel()
    expected /= np.linalg.norm(expected)

    def embed(channels):
        return NetworkEmbedder(model.read_bytes(), [0] * 3, [1] * 3, channels).embed(astronaut(), points)

    np.testing.assert_allclose(embed("rgb"), expected, atol=1e-3)
    assert embed("bgr") @ expected < 0.95
