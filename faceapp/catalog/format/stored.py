"""The keys under which records are stored as JSON. The keys belong to the case format, and never change.

Each table maps a stored key to a record's field. To rename a field, change the right side alone.
"""

from collections.abc import Callable, Mapping
from dataclasses import fields
from typing import Any, Generic, TypeVar

from faceapp.records.coverage import Coverage
from faceapp.records.footage import Footage, Shape
from faceapp.records.packs import PackInfo, PackRecord
from faceapp.records.quality import EarlierQuality, Quality
from faceapp.records.searches import AttributeEffect, Conditions, PartEffect, Rating, Scope
from faceapp.records.training import Curve, Metric, TrainingReport
from faceapp.records.verdicts import Mark

Record = TypeVar("Record")


class Schema(Generic[Record]):
    def __init__(self, record: type[Record], **keys: str | tuple[str, Callable[[Any], Any]]) -> None:
        """A field comes with what reads its value, where that is no plain JSON: a code's class, or a schema."""
        self._record = record
        self._keys = {key: (each, None) if isinstance(each, str) else each for key, each in keys.items()}
        if {name for name, _ in self._keys.values()} != {field.name for field in fields(record)}:  # type: ignore[arg-type]
            raise TypeError(f"the schema of {record.__name__} does not name its fields")

    def __call__(self, stored: Mapping[str, Any]) -> Record:
        """A key that an older format lacks gives the field's default."""
        values = {
            name: read(stored[key]) if read and stored[key] is not None else stored[key]
            for key, (name, read) in self._keys.items()
            if key in stored
        }
        return self._record(**values)

    def written(self, record: Record) -> dict[str, Any]:
        stored = {}
        for key, (name, read) in self._keys.items():
            value = getattr(record, name)
            stored[key] = read.written(value) if isinstance(read, Schema) and value is not None else value
        return stored


PACK_INFO = Schema(
    PackInfo,
    source="source",
    name="name",
    fingerprint="fingerprint",
    dimension="dimension",
    threshold="threshold",
    hashes="hashes",
)
PACK = Schema(PackRecord, info=("info", PACK_INFO), vector_file="vector_file", provisional="provisional")
QUALITY = Schema(
    Quality,
    overall="overall",
    fault="fault",
    eye_distance="eye_distance",
    turn="turn",
    brightness="brightness",
    clipped="clipped",
    confidence="confidence",
    is_fitted="is_fitted",
)
EARLIER_QUALITY = Schema(
    EarlierQuality,
    eye_distance="eye_distance",
    sharpness="sharpness",
    turn="turn",
    brightness="brightness",
    clipped="clipped",
    shading="shading",
    confidence="confidence",
)
COVERAGE = Schema(
    Coverage,
    failed="failed",
    partly_read="partly_read",
    unopened="unopened",
    waiting="waiting",
    unfinished_import="unfinished_import",
)
FOOTAGE = Schema(Footage, channels="channels", shape=("shape", Shape), is_deinterlaced="is_deinterlaced")
MARK = Schema(
    Mark, component="component", probe="probe", on_probe=("on_probe", tuple), on_candidate=("on_candidate", tuple)
)
ATTRIBUTE_EFFECT = Schema(
    AttributeEffect,
    terms="terms",
    faces_hidden="faces_hidden",
    candidates_hidden="candidates_hidden",
    strong_hidden="strong_hidden",
    unscored="unscored",
)
RATING = Schema(
    Rating,
    rules="rules",
    threshold="threshold",
    shape_model="shape_model",
    condition_model="condition_model",
    calibration="calibration",
    seed="seed",
)
PART_EFFECT = Schema(PartEffect, title="title", faces_hidden="faces_hidden", strong_hidden="strong_hidden")
CONDITIONS = Schema(
    Conditions,
    method="method",
    reach=("scope", Scope),
    top="top",
    version="version",
    pack="pack",
    fingerprint="fingerprint",
    provisional="provisional",
    index="index",
    last_face="last_face",
    faces_in_case="faces_in_case",
    faces_allowed="faces_allowed",
    share="share",
    gallery_ids="gallery_ids",
    taken_from="taken_from",
    taken_until="taken_until",
    leaves="leaves",
    one_per_person="one_per_person",
    looks=("looks", ATTRIBUTE_EFFECT),
    probes="probes",
    unlike_probes="unlike_probes",
    strong_by_default="strong_by_default",
    damaged="damaged",
    unseen=("unseen", COVERAGE),
    rating=("rating", RATING),
    are_mixed="are_mixed",
    as_poor="as_poor",
    unknown_damage="unknown_damage",
    seem_damaged="seem_damaged",
    of_one_person="of_one_person",
    comparison="comparison",
    people_sought="people_sought",
    needs_all="needs_all",
    part=("part", PART_EFFECT),
)
TRAINING_REPORT = Schema(
    TrainingReport,
    descriptor="descriptor",
    seed="seed",
    tree="tree",
    asked_tree="asked_tree",
    people="people",
    held_out_people="held_out_people",
    curves=("curves", lambda curves: {Curve(name): values for name, values in curves.items()}),
    shared_metric=("metric", Metric),
    pairs="pairs",
    inherited="inherited",
    coded="coded",
    signature="signature",
)


def read_quality(stored: Mapping[str, Any]) -> Quality | EarlierQuality:
    return QUALITY(stored) if "overall" in stored else EARLIER_QUALITY(stored)


def written_quality(quality: Quality | EarlierQuality) -> dict[str, Any]:
    return QUALITY.written(quality) if isinstance(quality, Quality) else EARLIER_QUALITY.written(quality)
