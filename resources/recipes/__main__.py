"""Rebuilds everything in resources/weights from `peopleDevTrain`, and measures it on `peopleDevTest`."""

import argparse
from pathlib import Path

import cv2
import platformdirs

from resources.recipes import attributes, builtin, condition, landmarks, photos, references

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m resources.recipes", description=__doc__)
    parser.add_argument("images", type=Path, metavar="LFW_IMAGES")
    parser.add_argument(
        "--cache", type=Path, default=platformdirs.user_cache_dir("faceapp-recipes"), help="for the teacher"
    )
    parser.add_argument("--measure-only", action="store_true", help="leave the weights as they are")
    arguments = parser.parse_args()
    arguments.cache.mkdir(parents=True, exist_ok=True)
    cv2.setNumThreads(1)
    train, test = photos.load(arguments.images, arguments.cache)
    table = arguments.images.parent / "attributes.csv"
    if not arguments.measure_only:
        landmarks.build(train)
        builtin.build_bins(train)
        builtin.build_projection(train, *builtin.describe(train))
        known, names, labels = attributes.labelled(train, table)
        attributes.build(known, names, labels, attributes.describe(known))
        crops = photos.clear_crops(arguments.images)
        condition.build([crop for each in crops for crop in each])
        references.build([each[0] for each in crops])
    landmarks.measure(test)
    known, _, labels = attributes.labelled(test, table)
    attributes.measure(known, labels)
