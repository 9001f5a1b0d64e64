"""Recorders save room by keeping half the columns or half the rows of a picture, and often do not say so."""

from fractions import Fraction

from faceapp.records.footage import Shape

# The sizes of whole pictures from analogue cameras, and from digital ones. Encoders round some to whole blocks.
_ANALOGUE = {(width, height) for width in (640, 704, 720, 960) for height in (480, 576)}
_DIGITAL = {
    *((1280, 720), (1280, 960), (2048, 1536), (2304, 1296), (2560, 1440), (2688, 1520), (2560, 1920), (2560, 1944)),
    *((2592, 1944), (2592, 1520), (2880, 1620), (2880, 1616), (2960, 1664), (3840, 2160)),
    *((width, height) for width in (1888, 1920) for height in (1080, 1088)),
}
_FULL_SIZES = _ANALOGUE | _DIGITAL
# Halves that are as often whole pictures, from phones and screens.
_WHOLE = {(320, 480), (360, 480), (480, 480), (640, 960), (1280, 480), (1280, 360)}


def usual_shape(width: int, height: int, tag: Fraction | None) -> Shape:
    """`tag` is the width of a pixel over its height, if the file says."""
    if tag:
        return Shape.TAGGED if tag >= 1 else Shape.TAGGED_TALL
    if (width, height) in _WHOLE:
        return Shape.TAGGED
    if (2 * width, height) in _FULL_SIZES:
        return Shape.WIDE
    return Shape.TALL if (width, 2 * height) in _FULL_SIZES else Shape.TAGGED


def shape_for(width: int, height: int, tag: Fraction | None, chosen: Shape | None) -> Shape:
    """A choice that changes nothing gives the usual shape, so that the same pixels have the same number."""
    usual = usual_shape(width, height, tag)
    if chosen is None or size_in(chosen, width, height, tag, False) == size_in(usual, width, height, tag, False):
        return usual
    return chosen


def size_in(shape: Shape, width: int, height: int, tag: Fraction | None, is_on_its_side: bool) -> tuple[int, int]:
    """A stored frame's width and height once it is stretched. Wide and tall speak of the picture as it is shown."""
    if shape == Shape.TAGGED:
        return round(width * (tag or 1)), height
    if shape == Shape.TAGGED_TALL:
        return width, round(height / (tag or 1))
    if shape in (Shape.FOUR_THREE, Shape.WIDESCREEN):
        pixel = (4 / 3 if shape == Shape.FOUR_THREE else 16 / 9) * height / width
    else:
        pixel = {Shape.WIDE: 2, Shape.TALL: 0.5}.get(shape, 1) ** (-1 if is_on_its_side else 1)
    return round(width * max(pixel, 1)), round(height / min(pixel, 1))
