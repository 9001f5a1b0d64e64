"""Setting the case's details and its galleries' exhibits. Reports state them, so they are sealed."""

import re
from collections.abc import Mapping
from dataclasses import replace
from datetime import date

from faceapp.case.case import Case
from faceapp.case.labelling import tidy_name
from faceapp.catalog.history import details, seals
from faceapp.core import examiner
from faceapp.core.errors import FaceAppError
from faceapp.core.files.disk import is_device_name
from faceapp.core.wording import printable
from faceapp.records.details import Details, Exhibit
from faceapp.records.log import Action

MOST_IN_A_LINE = 300
MOST_IN_A_TEXT = 4000


def details_of(case: Case) -> tuple[Details, dict[int, Exhibit]]:
    with case.catalog.read() as db:
        return details.get(db), details.exhibits(db)


def describe(case: Case, new: Details | None = None, exhibits: Mapping[int, Exhibit] | None = None) -> None:
    """What is not given stays. Nothing is logged unless something changes."""
    case.require_sight()
    with case.catalog.write() as db:
        old = details.get(db)
        known = details.exhibits(db)
        new = tidied(new) if new else old
        given = {key: tidied_exhibit(each) for key, each in (exhibits or {}).items()}
        changed = {gallery_id: each for gallery_id, each in given.items() if known.get(gallery_id, each) != each}
        if new != old or changed:
            details.put(db, new)
            for gallery_id, exhibit in changed.items():
                details.set_exhibit(db, gallery_id, exhibit)
            fields = [name for name, value in vars(new).items() if value != getattr(old, name)]
            held = seals.contents(db, case.crops, [seals.DETAILS])
            seals.log_sealed(db, case.user, Action.DETAILS, held, fields=fields, galleries=sorted(changed))


def tidied(given: Details) -> Details:
    lines = {name: _line(f"The {name}", getattr(given, name)) for name in ("title", "reference", "agency")}
    return replace(given, **lines, purpose=_text("The purpose", given.purpose))  # type: ignore[arg-type]


def tidied_exhibit(given: Exhibit) -> Exhibit:
    return Exhibit(_line("An exhibit number", given.number), _text("A source", given.source))


def _line(what: str, text: str) -> str:
    return _text(what, tidy_name(text), MOST_IN_A_LINE)


def _text(what: str, text: str, most: int = MOST_IN_A_TEXT) -> str:
    if len(text) > most:
        raise FaceAppError(f"{what} has at most {most:,} letters.")
    return printable(text).replace("\r\n", "\n").strip()


def name_examiner(case: Case, name: str) -> None:
    """For this and every other case. The log ties the new name to the old, so that nobody is taken for two people."""
    if not (name := _line("A name", name)):
        raise FaceAppError("The examiner needs a name.")
    examiner.remember_name(name)
    former, case.user = case.user, name
    if former != name and not case.read_only:
        with case.catalog.write() as db:
            case.log(db, Action.EXAMINER_NAMED, formerly=former)


def overdue(found: Details) -> list[str]:
    if found.delete_by and found.delete_by < date.today():
        return [f"This case was to be deleted by {found.delete_by}. Delete its folder, or set a later date."]
    return []


def folder_name(title: str) -> str:
    """A name that every file system takes, from a title of any text."""
    name = re.sub(r'[/\\:*?"<>|]+', "-", tidy_name(title))[:60].strip(". -")
    return f"Case {name}".strip() if not name or is_device_name(name) else name
