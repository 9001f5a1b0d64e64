"""Telling a position from what a device writes when it has none."""


def position_of(latitude: float, longitude: float) -> tuple[float, float] | None:
    is_on_earth = abs(latitude) <= 90 and abs(longitude) <= 180
    return (latitude, longitude) if is_on_earth and (latitude or longitude) else None


def degrees_of(parts: list[float], hemisphere: str) -> float:
    """From degrees, minutes and seconds, of which the later may be left out."""
    value = sum(part / 60**place for place, part in enumerate(parts))
    return -abs(value) if hemisphere.upper().startswith(("S", "W")) else value
