"""Where someone was seen, as KML or GeoJSON. Neither file names anything that a viewer would fetch."""

import html
import json
import re
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from faceapp.case.case import Case
from faceapp.case.people.gazetteer import CREDIT
from faceapp.case.people.profile import Profile, profile_of
from faceapp.catalog import faces, photos
from faceapp.core.errors import FaceAppError
from faceapp.core.wording import printable
from faceapp.reports.exporting import export

FORMATS = {"kml": "KML", "geojson": "GeoJSON"}
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


@dataclass(frozen=True)
class _Point:
    latitude: float
    longitude: float
    facts: dict[str, str | int | float | None]


def export_places(case: Case, face_id: int, path: Path) -> None:
    """Of whoever this face stands for."""
    kind = path.suffix.lower().removeprefix(".")
    if kind not in FORMATS:
        raise FaceAppError(f"A map's name ends in .kml or .geojson, and {path.name} does not.")
    profile = profile_of(case, face_id)
    if not profile.places:
        raise FaceAppError("None of their pictures has a position.")
    title = profile.who.name or "Unnamed group"
    points = _points(case, profile)
    content = _as_kml(title, points) if kind == "kml" else _as_geojson(title, points)
    export(case, path, content, places_of=face_id, format=kind)


def _points(case: Case, profile: Profile) -> list[_Point]:
    seen = profile.appearances
    placed = sorted((spot, place.town) for place in profile.places for spot in place.positions)
    with case.catalog.read() as db:
        face_of = faces.by_ids(db, [spot.face for spot, _ in placed])
        photo_of = photos.by_ids(db, [face.photo_id for face in face_of.values()])
    points = []
    for spot, town in placed:
        if face := face_of.get(spot.face):
            photo = photo_of[face.photo_id]
            taken = photo.facts.taken_at(face.frame, face.setback)
            facts: dict[str, str | int | float | None] = {
                "status": "confirmed" if seen.is_confirmed[spot.row] else "suggested",
                "town": town,
                "kilometres_from_town": round(spot.kilometres, 1),
                "taken": taken.value.isoformat() if taken else None,
                "taken_from": taken.source if taken else None,
                "gallery": photo.filings[0].gallery.name,
                "path": printable(photo.path),
                "sha256": photo.facts.sha256,
                "face": face.id,
            }
            points.append(_Point(spot.latitude, spot.longitude, facts))
    return points


def _as_geojson(title: str, points: list[_Point]) -> bytes:
    features = [
        {
            "type": "Feature",
            "geometry": {"type": "Point", "coordinates": [point.longitude, point.latitude]},
            "properties": point.facts,
        }
        for point in points
    ]
    whole = {"type": "FeatureCollection", "name": title, "attribution": CREDIT, "features": features}
    return json.dumps(whole, indent=1, ensure_ascii=False).encode()


def _as_kml(title: str, points: list[_Point]) -> bytes:
    def add(parent: ElementTree.Element, tag: str, text: object = None, **attributes: str) -> ElementTree.Element:
        element = ElementTree.SubElement(parent, tag, attributes)
        if text is not None:
            plain = _NOT_IN_XML.sub("\ufffd", str(text))
            # Viewers read these as HTML, and would fetch a picture that a file's name asked for.
            element.text = html.escape(plain, quote=False) if "<" in plain else plain
        return element

    root = ElementTree.Element("kml", xmlns="http://www.opengis.net/kml/2.2")
    document = add(root, "Document")
    add(document, "name", title)
    add(document, "description", CREDIT)
    for status in dict.fromkeys(sorted(str(point.facts["status"]) for point in points)):
        folder = add(document, "Folder")
        add(folder, "name", status.capitalize())
        for point in (each for each in points if each.facts["status"] == status):
            mark = add(folder, "Placemark")
            add(mark, "name", f"{str(point.facts['taken'] or 'No date')[:16].replace('T', ' ')} ({status})")
            if point.facts["taken"]:
                add(add(mark, "TimeStamp"), "when", point.facts["taken"])
            data = add(mark, "ExtendedData")
            for key, value in point.facts.items():
                add(add(data, "Data", name=key), "value", value)
            add(add(mark, "Point"), "coordinates", f"{point.longitude:.7f},{point.latitude:.7f}")
    ElementTree.indent(root)
    return bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True))
