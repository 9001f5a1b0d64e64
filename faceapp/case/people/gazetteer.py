"""The nearest town to a position, from a list that ships with the application. Nothing is fetched."""

from functools import cache
from typing import Any, NamedTuple

import numpy as np

from faceapp.core.resources import RESOURCES

TOWNS = RESOURCES / "places" / "towns.npz"
CREDIT = "Town names are from GeoNames, under CC BY 4.0."
EARTH_KM = 6371


class Town(NamedTuple):
    number: int
    """Towns can share a name."""
    name: str
    """With its country."""


def on_globe(positions: np.ndarray) -> np.ndarray:
    """(n, 3) unit vectors, from (n, 2) degrees of latitude and longitude."""
    latitude, longitude = np.radians(positions).T
    return np.column_stack(
        [np.cos(latitude) * np.cos(longitude), np.cos(latitude) * np.sin(longitude), np.sin(latitude)]
    )


@cache
def _towns() -> tuple[Any, list[str]]:
    from scipy.spatial import KDTree

    with np.load(TOWNS) as stored:
        tree = KDTree(on_globe(stored["positions"] / 1000), balanced_tree=False, compact_nodes=False)
        return tree, stored["names"].tobytes().decode().split("\n")


def nearest_towns(positions: list[tuple[float, float]]) -> list[tuple[Town, float]]:
    """For each latitude and longitude, the town and how many kilometres away its centre is."""
    if not positions:
        return []
    tree, names = _towns()
    chords, rows = tree.query(on_globe(np.array(positions)))
    kilometres = 2 * EARTH_KM * np.arcsin(chords / 2)
    return [(Town(row, names[row]), away) for row, away in zip(rows.tolist(), kilometres.tolist(), strict=True)]
