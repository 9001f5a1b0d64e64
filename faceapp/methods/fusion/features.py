"""The texture features that fusion's training and its search share."""

import numpy as np

from faceapp.core.threads import in_parallel
from faceapp.methods.base import Query
from faceapp.vision.descriptors.texture import channel_slices, describe_texture, grey_and_shape

KINDS = {"lbp+lpq": ("lbp", "lpq"), "lbp": ("lbp",), "lpq": ("lpq",)}


def textures(queries: list[Query]) -> np.ndarray:
    return np.array(in_parallel(lambda query: describe_texture(*grey_and_shape(query.crop)), queries), np.float16)


def reduced(raw: np.ndarray, descriptor: str, weights: dict[str, np.ndarray]) -> np.ndarray:
    """Each channel on its own principal axes, side by side."""
    parts = enumerate(channel_slices(KINDS[descriptor]))
    return np.hstack([(raw[:, part] - weights["mean"][part]) @ weights[f"axes{number}"].T for number, part in parts])


def even_slices(width: int, count: int) -> list[slice]:
    return [slice(number * width // count, (number + 1) * width // count) for number in range(count)]
