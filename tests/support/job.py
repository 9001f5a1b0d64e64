"""A small job of synthetic people: a wanted list and two phones, with invented dates and positions."""

import shutil

import numpy as np
from PIL import Image

from tests.support import cast, data

ABEL, BRAM, CORA, DOV, EDDA, FINN = cast.PEOPLE
GUS, HAL = "Gus_Gorvane", "Hal_Hexmoor"
LEEDS, PARIS = (53.8, -1.55), (48.86, 2.35)

# Each photo's people, day and position. Abel is wanted and on Phone A, and Cora is on both phones.
PHONES = {
    "Phone A": [
        ((DOV,), "2024:03:01", LEEDS),
        ((DOV, ABEL), "2024:03:02", LEEDS),
        ((DOV, ABEL), "2024:05:09", PARIS),
        ((DOV, CORA), "2024:06:01", None),
        ((ABEL,), None, None),
    ],
    "Phone B": [((EDDA, CORA), "2023:12:24", PARIS), ((EDDA,), "2024:01:05", None)],
}
WANTED = (ABEL, BRAM, FINN)


def write_photo(path, people, number, day=None, position=None):
    exif = Image.Exif()
    if day:
        exif.get_ifd(0x8769)[36867] = f"{day} 10:30:00"
    if position:
        latitude, longitude = position
        exif.get_ifd(0x8825).update({1: "N", 2: (latitude, 0, 0), 3: "EW"[longitude < 0], 4: (abs(longitude), 0, 0)})
    return data.save(np.hstack([cast.pixels(person, number) for person in people]), path, exif=exif, quality=92)


def write_job(folder):
    number = 10
    for phone, photos in PHONES.items():
        for place, (people, day, position) in enumerate(photos, 1):
            number += 1
            write_photo(folder / phone / "DCIM" / f"IMG_{place}.jpg", people, number, day, position)
    for person in WANTED:
        (folder / "Wanted" / person).mkdir(parents=True)
        shutil.copyfile(cast.photo(person), folder / "Wanted" / person / "custody.jpg")
    return folder
