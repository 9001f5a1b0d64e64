"""Dividing the time in which someone was seen into hours, days, months or years."""

from dataclasses import dataclass
from datetime import datetime, timedelta

import numpy as np

from faceapp.catalog.grouping.sightings import UNDATED

_MOST_PERIODS = 62


@dataclass(frozen=True)
class Timeline:
    periods: list[str]
    """Each in words, from the first in which they were seen to the last."""
    period_of: np.ndarray
    """For each moment, or -1 if it has no date."""


def day_of(moment: int) -> str:
    return (datetime(1970, 1, 1) + timedelta(seconds=int(moment))).date().isoformat()


def span_of(moments: np.ndarray) -> str:
    dated = moments[moments != UNDATED]
    return " to ".join(dict.fromkeys(map(day_of, (dated.min(), dated.max())))) if len(dated) else ""


def timeline_of(moments: np.ndarray) -> Timeline:
    is_dated = moments != UNDATED
    period_of = np.full(len(moments), -1)
    if not is_dated.any():
        return Timeline([], period_of)
    # A time of midnight is nearly always a day that has no time.
    for unit in "hDMY" if (moments[is_dated] % 86_400).all() else "DMY":
        starts = moments[is_dated].astype("datetime64[s]").astype(f"datetime64[{unit}]")
        period_of[is_dated] = (starts - starts.min()).astype(int)
        if period_of.max() < _MOST_PERIODS:
            break
    periods = np.datetime_as_string(starts.min() + np.arange(period_of.max() + 1)).tolist()
    return Timeline([f"{each.replace('T', ' ')}:00" if unit == "h" else each for each in periods], period_of)
