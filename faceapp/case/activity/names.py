"""What the ids of log entries stand for today. The log holds no name, so what has been erased has none here."""

from collections.abc import Sequence
from typing import Any

from faceapp.catalog import faces, people, photos
from faceapp.catalog.database import Connection
from faceapp.catalog.history import comparisons, searches
from faceapp.core.wording import counted, printable
from faceapp.records.log import Event

_SPELLED_OUT = 2
"""Of a list of faces or photos, so many have their paths given."""
_LOOKED_AT = 50


def ids_in(value: Any) -> list[int]:
    """An altered entry can hold anything."""
    return [each for each in (value if isinstance(value, list) else [value]) if type(each) is int and 0 < each < 2**62]


class Names:
    def __init__(self, db: Connection, events: Sequence[Event]) -> None:
        def named(one: str, several: str = "") -> list[int]:
            lists = (each.details.get(several) for each in events)
            listed = (each for ids in lists if isinstance(ids, list) for each in ids_in(ids[:_LOOKED_AT]))
            return list({*listed, *(each for event in events for each in ids_in(event.details.get(one)))})

        self._faces = faces.by_ids(db, named("face", "faces") + named("places_of") + named("person_of"))
        self._photos = photos.by_ids(db, named("photo", "photos") + [face.photo_id for face in self._faces.values()])
        self._people = people.by_ids(db, named("person"))
        self._galleries = {gallery.id: gallery.name for gallery in photos.all_galleries(db)}
        self._probes = searches.first_probes(db, named("search", "searches"))
        self._search_names = searches.names(db)
        self._runs = comparisons.of_searches(db, named("search", "searches"))

    def gallery(self, value: Any) -> str:
        names = [f"“{self._galleries[each]}”" if each in self._galleries else "(erased)" for each in ids_in(value)]
        more = f" and {len(names) - 5:,} more" if len(names) > 5 else ""
        return f"the {'gallery' if len(names) == 1 else 'galleries'} {', '.join(names[:5])}{more}"

    def person(self, value: Any, of_faces: Any) -> str:
        """A name is said only while one of those faces is left: it may be someone else's too."""
        is_left = any(each in self._faces for each in ids_in(of_faces))
        return next(
            (f"the name “{self._people[each]}”" for each in ids_in(value) if each in self._people and is_left),
            "a name that has been erased",
        )

    def owner(self, value: Any) -> str:
        face = next((self._faces[each] for each in ids_in(value) if each in self._faces), None)
        return (
            "someone who has been erased" if face is None else f"“{face.person}”" if face.person else "an unnamed group"
        )

    def _place(self, photo_id: int, frame: int | None = None) -> str:
        photo = self._photos[photo_id]
        return f"{printable(photo.path)} {'' if frame is None else photo.facts.position(frame)}".rstrip()

    def faces(self, value: Any, with_name: bool = True) -> str:
        ids = ids_in(value)
        found = [self._faces[each] for each in ids if each in self._faces]
        places = list(dict.fromkeys(self._place(face.photo_id, face.frame) for face in found))
        if len(ids) == 1:
            name = f" of {found[0].person}" if with_name and found and found[0].person else ""
            return f"the face{name} in {places[0]}" if found else "an erased face"
        others = " and other files" if len(places) > _SPELLED_OUT or len(ids) > _LOOKED_AT else ""
        where = f"in {', '.join(places[:_SPELLED_OUT])}{others}" if places else "since erased"
        return f"{counted(len(ids), 'face')}, {where}"

    def photos(self, value: Any) -> str:
        ids = ids_in(value)
        places = [self._place(each) for each in ids[:_LOOKED_AT] if each in self._photos][:_SPELLED_OUT]
        if len(ids) == 1:
            return places[0] if places else "an erased photo"
        return counted(len(ids), "photo") + (f", such as {' and '.join(places)}" if places else "")

    def probe(self, value: Any) -> str:
        path, name = next((self._probes[each] for each in ids_in(value) if each in self._probes), (None, None))
        return "a probe that has been erased" if path is None else printable(path) + (f" ({name})" if name else "")

    def search(self, value: Any) -> str:
        ids = ids_in(value)
        if runs := {self._runs[each] for each in ids if each in self._runs}:
            return f"comparison {min(runs)}"
        if len(ids) == 1 and ids[0] in self._search_names:
            return f"search {ids[0]}, “{self._search_names[ids[0]]}”"
        return f"{'search' if len(ids) == 1 else 'searches'} {', '.join(map(str, ids[:10]))}"
