"""Synthetic descriptors of people: who they are lies in a few dimensions, under louder noise in the others."""

import numpy as np

from faceapp.vision.condition.calibration import Calibration, Faces
from faceapp.vision.condition.chance import ChanceModel
from tests.support.data import unit_vectors


def synthetic_people(count=150, each=6, dimension=40, seed=0):
    rng = np.random.default_rng(seed)
    people = np.repeat(np.arange(count), each)
    X = rng.normal(size=(len(people), dimension)) * np.r_[np.full(8, 0.2), np.full(dimension - 8, 1.5)]
    X[:, :8] += rng.normal(size=(count, 8))[people]
    return X.astype(np.float32), people


def nearest_is_right(X, people):
    distances = np.square(X).sum(axis=1) - 2 * X @ X.T
    np.fill_diagonal(distances, np.inf)
    return (people[distances.argmin(axis=1)] == people).mean()


def clear_faces(vectors):
    return Faces(vectors, np.full(len(vectors), 0.95, np.float32), np.zeros(len(vectors), np.uint8))


def synthetic_model(dimension):
    """For a pack whose strangers point every way, and that no fault affects."""
    clear = unit_vectors(320, dimension, 77)
    return ChanceModel(Calibration.fitted(clear, clear_faces(clear), np.arange(320)), 0.51)
