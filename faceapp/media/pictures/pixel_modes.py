"""Pillow's many modes to 8-bit RGB."""

import re
import sys
from collections.abc import Callable

import cv2
import numpy as np
from PIL import ExifTags, Image

from faceapp.core.errors import UnreadableFile

_DEEP_COLOUR = re.compile(r"(RGB[AX]?;16)([BLN])")
Loader = Callable[[Image.Image], Image.Image]


def refuse_if_misread(picture: Image.Image) -> None:
    """Pillow would give noise for these, with no error."""
    tags = getattr(picture, "tag_v2", {})
    in_planes = tags.get(ExifTags.Base.PlanarConfiguration) == 2 and tags.get(ExifTags.Base.Compression, 1) == 1
    if in_planes and picture.mode.startswith("RGB") and tags.get(ExifTags.Base.BitsPerSample, (8,))[0] > 8:
        raise UnreadableFile("Uncompressed 16-bit colour in planes cannot be read: convert it to PNG")


def to_rgb(picture: Image.Image, reopen: Callable[[], Image.Image], load: Loader) -> np.ndarray:
    """`reopen` gives the same page again, not yet loaded, and `load` decodes what it can of that."""
    if picture.mode[0] in "IF":
        grey = scaled(np.asarray(picture))
        white_is_zero = getattr(picture, "tag_v2", {}).get(ExifTags.Base.PhotometricInterpretation) == 0
        return cv2.cvtColor(255 - grey if white_is_zero else grey, cv2.COLOR_GRAY2RGB)
    # Screen grabbers leave the alpha at zero throughout, and mean nothing by it.
    blends = picture.has_transparency_data and not ("A" in picture.getbands() and not picture.getchannel("A").getbbox())
    # Converting in strips spares two whole copies of a very large picture.
    pixels = np.empty((picture.height, picture.width, 3), np.uint8)
    rows = max(1, 1_000_000 // picture.width)
    for top in range(0, picture.height, rows):
        strip = picture.crop((0, top, picture.width, min(top + rows, picture.height)))
        if blends:
            strip = Image.alpha_composite(Image.new("RGBA", strip.size, "white"), strip.convert("RGBA"))
        pixels[top : top + rows] = np.asarray(strip if strip.mode == "RGB" else strip.convert("RGB"))
    if picture.format in ("PNG", "TIFF") and _peak(pixels) < 64 and (low := _low_bytes(reopen(), load)) is not None:
        return scaled(pixels.astype(np.uint16) << 8 | low)
    return pixels


def _low_bytes(picture: Image.Image, load: Loader) -> np.ndarray | None:
    """Of 16-bit colour Pillow keeps the high bytes. Told the wrong byte order, it gives the low ones."""
    tiles = []
    for tile in getattr(picture, "tile", []):
        layout, *rest = tile.args if isinstance(tile.args, tuple) else (tile.args,)
        if not (deep := _DEEP_COLOUR.fullmatch(str(layout))):
            return None
        big_first = deep[2] == "B" or (deep[2] == "N" and sys.byteorder == "big")
        tiles.append(tile._replace(args=(deep[1] + ("L" if big_first else "B"), *rest)))
    if not tiles:
        return None
    picture.tile = tiles  # type: ignore[attr-defined]
    return np.asarray(load(picture))[:, :, :3]


def _peak(values: np.ndarray) -> float:
    """The highest value, but for single hot pixels."""
    return float(cv2.erode(values, np.ones((2, 2), np.uint8), borderType=cv2.BORDER_REFLECT_101).max())


def scaled(deep: np.ndarray) -> np.ndarray:
    """Scale by the depth in use: scanners keep 10 or 12 bits in 16."""
    values = np.nan_to_num(deep.astype(np.float32), copy=False, posinf=0, neginf=0)
    peak = _peak(values)
    white = (
        max(peak, 1) if peak < 8 else next((level for level in (255, 1023, 4095, 16383, 65535) if peak <= level), peak)
    )
    return cv2.convertScaleAbs(values.clip(0, None, out=values), alpha=255 / white)
