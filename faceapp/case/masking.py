"""A crop is padded, and can show an erased face beside its own."""

from collections.abc import Sequence

import cv2
import numpy as np

from faceapp.case.case import Case
from faceapp.catalog import faces
from faceapp.vision import align
from faceapp.vision.faces import StoredCrop, crop_transform, to_jpeg


def black_out_erased(case: Case, photo_ids: Sequence[int]) -> None:
    with case.catalog.read() as db:
        gone = faces.erased_boxes(db, photo_ids)
        staying = faces.in_photos(db, list(gone))
    case.crops.remove([], list(gone))
    for face in (face for seen in staying.values() for face in seen):
        try:
            crop = case.crops.get([face.id])[face.id].decode()
        except (KeyError, ValueError):  # What cannot be masked goes. `check` then offers to make it again.
            case.crops.remove([face.id], [])
            continue
        masked, to_crop = crop.pixels.copy(), crop_transform(face.box, face.angle)
        for x, y, width, height in (box for frame, box in gone[face.photo_id] if frame == face.frame):
            corners = np.array([(x, y), (x + width, y), (x + width, y + height), (x, y + height)])
            cv2.fillConvexPoly(masked, align.moved(corners, to_crop).astype(np.int32), (0, 0, 0))
        if (masked != crop.pixels).any():
            case.crops.put({face.id: StoredCrop(to_jpeg(masked), crop.points)})
