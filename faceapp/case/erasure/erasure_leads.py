"""What else in a case may be the person who is being erased. The user looks, and decides."""

from dataclasses import dataclass, field

import numpy as np

from faceapp.case import models
from faceapp.case.case import REPAIR_HINT, Case
from faceapp.case.erasure.erasure_plan import Plan
from faceapp.case.measuring import measure_old_faces
from faceapp.catalog import erasure, faces
from faceapp.catalog.history import searches, stored_probes
from faceapp.catalog.history.stored_probes import ProbeKey
from faceapp.core.errors import DamagedData, ModelError
from faceapp.core.mentions import Mentions
from faceapp.core.progress import Progress
from faceapp.records.bands import Band
from faceapp.vision.condition.calibration import Faces
from faceapp.vision.condition.describing import vector_of
from faceapp.vision.condition.reader import condition_reader
from faceapp.vision.condition.references import chance_model

_MOST_COMPARED = 50
_FALSE_LEADS, _MOST_CHANCE = 2, 5e-3
"""Strangers to expect among the leads. A face too many costs a glance, and a face too few stays in the case."""


@dataclass(frozen=True)
class Leads:
    face_ids: list[int] = field(default_factory=list)
    """Like the person's faces, the likest first; then the other faces of photos that are filed under the name."""
    photo_ids: list[int] = field(default_factory=list)
    """Filed under the name, with no face found in them."""
    probes: list[ProbeKey] = field(default_factory=list)
    earlier_names: list[str] = field(default_factory=list)
    hindrance: str | None = None
    """What kept faces or probes from being compared with the person's."""


def find_leads(case: Case, plan: Plan, progress: Progress) -> Leads:
    if not (plan.target.person_id and plan.face_ids):
        return Leads()
    snapshot = case.snapshot()
    mentions = Mentions(plan.redactions.names)
    going = set(plan.face_ids)
    with case.catalog.read() as db:
        filed = sorted(set(plan.redactions.filed).difference(plan.kept_photos))
        faces_in = faces.in_photos(db, filed)
        staying = [probe for probe in stored_probes.every(db) if probe.key not in plan.probes]
        led_here = searches.listing(db, plan.face_ids, other_than_band=Band.WEAK)
        names = erasure.earlier_names(db, plan.face_ids)
    alike: list[int] = []
    probes = {
        probe.key
        for probe in staying
        if probe.key.search_id in led_here or mentions.removed_from_path(probe.name) != probe.name
    }
    hindrance = None
    try:
        measure_old_faces(case, progress)
        pack = models.pack_of(case, snapshot.pack)
        everyone = case.face_source(snapshot).described
        model = chance_model(pack, progress)
        own = everyone[plan.face_ids]
        if not len(own := own[own.are_whole]):  # A single damaged vector would spoil every comparison.
            raise DamagedData(f"The vectors of the person's faces are damaged. {REPAIR_HINT}")
        own = own[:: -(-len(own) // _MOST_COMPARED)]
        likely = min(_FALSE_LEADS / len(own) / len(everyone), _MOST_CHANCE)
        blocks = progress.blocks("Looking for the person's other faces", np.flatnonzero(snapshot.kept), 20_000)
        chances = {
            face_id: chance
            for face_ids in blocks
            for face_id, chance in zip(face_ids.tolist(), model.nearest(own, everyone[face_ids]).tolist(), strict=True)
            if chance <= likely
        }
        alike = sorted(chances, key=chances.__getitem__)
        for [probe] in progress.blocks("Looking for the person's probes", staying, 1):
            with case.catalog.read() as db:
                frozen = stored_probes.load(db, probe.key)
            condition = condition_reader()(crop := frozen.crop.decode(), frozen.quality.certainty)
            vector = vector_of(pack.embedder, crop, condition)
            face = Faces(vector[None], np.array([condition.quality]), np.array([condition.fault]))
            probes |= {probe.key} if model.nearest(own, face)[0] <= _MOST_CHANCE / len(own) else set()
    except (DamagedData, ModelError) as error:  # Neither may stand in an erasure's way.
        hindrance = str(error)
    unnamed = [face.id for photo_id in filed for face in faces_in[photo_id] if not (face.person or face.dismissed)]
    return Leads(
        [face_id for face_id in dict.fromkeys([*alike, *unnamed]) if face_id not in going],
        [photo_id for photo_id in filed if not faces_in[photo_id]],
        sorted(probes),
        [name for name in names if name not in plan.redactions.names],
        hindrance,
    )
