"""Each poor condition left out of all learning: the shipped condition reader is trained again without it too."""

import os
import tempfile
from pathlib import Path

import cv2
import pebble

from faceapp.evaluation import poor
from faceapp.vision.condition import reader, references
from resources.recipes import condition as recipe
from resources.recipes import photos
from tests.benchmarks.bench_poor import among_their_like
from tests.benchmarks.common import IMAGES, MODELS, report
from tests.support.data import SHARED
from tests.support.inline import InlinePool

if __name__ == "__main__":
    cv2.setNumThreads(1)
    pebble.ProcessPool = InlinePool  # Workers of their own would load the shipped reader.
    recipe.SAMPLES //= 3
    crops = [crop for each in photos.clear_crops(IMAGES) for crop in each]
    reader, spoilers = reader.condition_reader(), dict(references.SPOILERS)
    for name, kinds in poor.SPOILERS_LIKE.items():
        reader.__init__(recipe.train(crops, without=kinds))
        references.SPOILERS = {kind: spoil for kind, spoil in spoilers.items() if kind not in kinds}
        references._learned.clear()
        with tempfile.TemporaryDirectory() as home:
            os.environ["FACEAPP_HOME"] = home
            for models in (MODELS, "builtin"):
                paths = sorted(SHARED.glob(f"samples/poor/gallery/{name}/*.jpg"))
                report(f"{name}, {Path(models).name}: among 5 / 20 / all", among_their_like(paths, models))
