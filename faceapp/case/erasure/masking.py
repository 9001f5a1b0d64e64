"""A crop is padded, and a stored probe is a whole picture: either can show an erased face beside its own."""

import io
from collections.abc import Sequence
from dataclasses import replace

from faceapp.case import sealing
from faceapp.case.case import Case
from faceapp.catalog import faces
from faceapp.catalog.database import Connection
from faceapp.catalog.history import searches, stored_probes
from faceapp.catalog.history.stored_probes import ProbeKey
from faceapp.core.encoding import to_jpeg, to_png
from faceapp.media.opening import open_media
from faceapp.records.crops import StoredCrop
from faceapp.records.geometry import Box
from faceapp.records.log import Action
from faceapp.vision.faces import FoundFace, blacked_out, crop_transform


def black_out_erased(case: Case, photo_ids: Sequence[int]) -> None:
    with case.catalog.read() as db:
        gone = faces.erased_boxes(db, photo_ids)
        staying = [face for seen in faces.in_photos(db, list(gone)).values() for face in seen]
    case.crops.remove([], list(gone))
    for start in range(0, len(staying), 500):
        changed = {}
        for face in staying[start : start + 500]:
            try:
                crop = case.crops.get([face.id])[face.id].decode()
            except (KeyError, ValueError):  # What cannot be masked goes. `check` then offers to make it again.
                case.crops.remove([face.id], [])
                continue
            boxes = [box for frame, box in gone[face.photo_id] if frame == face.frame]
            masked = blacked_out(crop.pixels, boxes, crop_transform(face.box, face.angle))
            if (masked != crop.pixels).any():
                changed[face.id] = StoredCrop(to_jpeg(masked), crop.points)
        sealing.replace_crops(case, Action.CROPS_MASKED, changed)


def without_erased(found: FoundFace, erased: Sequence[tuple[int, Box]], box: Box, angle: float) -> FoundFace:
    """For a crop that is about to be stored, cut at `box` and `angle`. `erased` has frames and boxes."""
    if not (boxes := [gone for frame, gone in erased if frame == found.frame]):
        return found
    masked = blacked_out(found.crop.decode().pixels, boxes, crop_transform(box, angle))
    return replace(found, crop=StoredCrop(to_jpeg(masked), found.crop.points))


def black_out_of_probe(db: Connection, key: ProbeKey, boxes: Sequence[Box]) -> None:
    """Only the probe's own page is kept, since the others may show the erased face too."""
    probe = stored_probes.load(db, key)
    whole = open_media(io.BytesIO(searches.probe_file(db, probe)), probe.name).frame(probe.frame).pixels
    crop = blacked_out(probe.crop.decode().pixels, boxes, crop_transform(probe.box, probe.angle))
    stored_probes.replace_pictures(db, key, to_png(blacked_out(whole, boxes)), to_jpeg(crop))
