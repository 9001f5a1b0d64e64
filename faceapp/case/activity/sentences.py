"""One sentence for each kind of log entry."""

from collections.abc import Callable
from typing import Any

from faceapp.case.activity.names import Names
from faceapp.case.review.reviewing import LEVELS
from faceapp.core.wording import counted
from faceapp.methods import METHODS
from faceapp.records.log import Action, Event
from faceapp.records.searches import DIRECT

Facts = dict[str, Any]
_FIELDS = {"delete_by": "date for deletion"}


def sentence_of(event: Event, names: Names) -> str:
    try:
        return _SENTENCES[Action(event.action)](event.details, names) + "."
    except (AttributeError, LookupError, TypeError, ValueError):
        return f"{str(event.action).capitalize()}: the entry is not as faceapp writes it."


def _amount(value: Any, noun: str) -> str:
    """Some entries have a count where others have ids."""
    return counted(len(value) if isinstance(value, list) else int(value), noun)


def _method(facts: Facts) -> str:
    return f"the method “{METHODS[facts['method']].title if facts['method'] in METHODS else facts['method']}”"


def _imported(facts: Facts) -> str:
    kinds = {"failed": "could not be read", "partly_read": "read only in part", "unopened": "not opened"}
    gaps = [f"{counted(facts[key], 'file')} {words}" for key, words in kinds.items() if facts.get(key)]
    return "; ".join([f"{counted(facts['photos'], 'new photo')} with {counted(facts['faces'], 'face')}", *gaps])


def _searched(facts: Facts, names: Names) -> str:
    if facts.get("no_face_found"):
        return "Tried to search with a picture in which no face was found"
    if facts["method"] == DIRECT:
        return f"Put {names.probe(facts['search'])} beside another face with no search, as number {facts['search']}"
    found = f"{counted(facts['candidates'], 'candidate')}, {facts['strong']:,} strong"
    return f"Searched with {names.probe(facts['search'])}, as {names.search(facts['search'])}: {found}"


def _compared(facts: Facts, names: Names) -> str:
    other = names.gallery(facts["other"]) if facts["other"] else "all other galleries"
    people = counted(facts["people"], "person", "people")
    found = counted(facts["strong"], "strong lead")
    sought = names.gallery(facts["gallery"])
    return f"Looked for the {people} of {sought} in {other}, as comparison {facts['comparison']}: {found}"


def _named(facts: Facts, names: Names) -> str:
    if facts["person"] is None:
        return f"Took the name off {names.faces(facts['faces'])}"
    which = names.faces(facts["faces"], with_name=False)
    return f"Gave {names.person(facts['person'], facts['faces'])} to {which}"


def _remarked(facts: Facts, names: Names) -> str:
    which = names.faces(facts["faces"]) if "faces" in facts else names.photos(facts["photos"])
    if "flagged" in facts:
        return f"{'Flagged' if facts['flagged'] else 'Took the flag off'} {which}"
    return f"{'Wrote a note on' if facts['noted'] else 'Removed the note on'} {which}"


def _judged(facts: Facts, names: Names) -> str:
    how = " blind" if facts["blind"] else ""
    marks = f", with {counted(facts['marks'], 'mark')}" if facts.get("marks") else ""
    which = f"{names.faces(facts['face'])}, of {names.search(facts['search'])}"
    return f"Reviewed{how} {which}: “{LEVELS[facts['level']]}”{marks}"


def adjustments_in(facts: Facts) -> list[str]:
    """Of an entry about the view."""
    whose = ("", " of the probe", " of the candidate")[int(facts.get("sides", 0))]
    tones = [f"{key} {facts[key]:+.0f}{whose}" for key in ("brightness", "contrast") if facts.get(key)]
    return tones + ["the candidate mirrored"] * bool(facts.get("mirror")) + ["raw pixels"] * bool(facts.get("raw"))


def _began_review(facts: Facts, names: Names) -> str:
    which = names.search(facts.get("searches") or facts["search"])
    if "chosen" not in facts:
        return f"Began a second review of {which}"
    mix = f"{_amount(facts['chosen'], 'candidate')} chosen by {facts['by']}, and {len(facts['others']):,} mixed in"
    return f"Began a second review of {which}: {mix}"


def exported(facts: Facts, names: Names) -> str:
    """What an entry about an export is of."""
    kind = str(facts.get("format", "")).upper()
    if "picture" in facts:
        return f"a picture of the {facts['picture']}"
    if kind == "COPIES":
        return f"verified copies of {names.photos(facts['photos'])}"
    if "places_of" in facts:
        return f"the places of {names.owner(facts['places_of'])}, as {kind}"
    if "entries" in facts:
        return f"{counted(facts['entries'], 'entry', 'entries')} of this log, as {kind}"
    subjects: dict[str, Callable[[Any], str]] = {
        "search": names.search,
        "comparison": lambda number: f"comparison {number}",
        "person_of": names.owner,
        "gallery": names.gallery,
    }
    subject = (
        next(words(facts[key]) for key, words in subjects.items() if key in facts)
        if subjects.keys() & facts
        else "a case"
    )
    return f"the {'full ' * bool(facts.get('full'))}{kind} report of {subject}"


def _erased(facts: Facts, _: Names) -> str:
    what = "a person" if facts.get("person") else "a gallery" if facts.get("gallery") else "from the case"
    kinds = {"photos": "photo", "faces": "face", "probes": "stored probe", "unread_files": "unread file"}
    gone = ", ".join(_amount(facts[key], noun) for key, noun in kinds.items() if facts.get(key))
    return f"Erased {what}: {gone or 'only mentions of a name'}"


def _changed_models(facts: Facts, _: Names) -> str:
    if "former_threshold" in facts:
        return (
            f"Set the models again, with a threshold of {facts['threshold']} where it was {facts['former_threshold']}"
        )
    if not facts["faces"]:
        return "Chose the models"
    return f"Described {counted(facts['faces'], 'face')} again with new models, and found {facts['new_faces']:,} more"


def _described(facts: Facts, names: Names) -> str:
    parts = [f"the case's {', '.join(_FIELDS.get(each, each) for each in facts['fields'])}"] * bool(facts["fields"])
    parts += [f"the exhibit number or source of {names.gallery(facts['galleries'])}"] * bool(facts["galleries"])
    return f"Set {', and '.join(parts)}"


def _weighed(facts: Facts, _: Names) -> str:
    which = f"the weight of “{facts['attribute']}”" if facts["attribute"] else "every attribute's weight"
    return f"Reset {which}" if facts["weight"] is None else f"Set {which} to {facts['weight']:.3g}"


_SENTENCES: dict[Action, Callable[[Facts, Names], str]] = {
    Action.IMPORT_STARTED: lambda facts, names: (
        f"Began {'reading again the files of' if facts.get('again') else 'an import into'} "
        f"{names.gallery(facts['galleries'])}"
    ),
    Action.IMPORT_CANCELLED: lambda facts, _: f"Cancelled the import after {_imported(facts)}",
    Action.IMPORT_FINISHED: lambda facts, _: f"Finished the import: {_imported(facts)}",
    Action.IMPORT_GIVEN_UP: lambda facts, names: (
        f"Gave up the import into {names.gallery(facts['galleries'])}, with {counted(facts['files'], 'path')} unread"
    ),
    Action.PHOTOS_UPDATED: lambda facts, names: f"Read more about {names.photos(facts['photos'])}",
    Action.SHAPE_CHOSEN: lambda facts, names: f"Chose the shape “{facts['shape']}” for {names.photos(facts['photo'])}",
    Action.FACES_MEASURED: lambda facts, _: f"Measured the quality of {counted(facts['faces'], 'face')}",
    Action.FACES_DISMISSED: lambda facts, names: f"Dismissed as no face {names.faces(facts['faces'])}",
    Action.FACES_RESTORED: lambda facts, names: f"Restored {names.faces(facts['faces'])}",
    Action.FACE_ADDED: lambda facts, names: f"Marked by hand {names.faces(facts['face'])}",
    Action.MODELS: _changed_models,
    Action.INDEX: lambda facts, _: f"Built the index of {_method(facts)}",
    Action.TRAINING: lambda facts, _: f"Trained {_method(facts)}",
    Action.SEARCH: _searched,
    Action.SEARCH_NAMED: lambda facts, names: f"Changed the name of {names.search(facts['search'])}",
    Action.COMPARISON: _compared,
    Action.REMARK: _remarked,
    Action.DESCRIPTION_SEARCH: lambda facts, _: (
        f"Searched by the description “{', '.join(facts['terms'])}”: {facts['candidates']:,} listed"
    ),
    Action.ATTRIBUTE_WEIGHT: _weighed,
    Action.NAMING: _named,
    Action.NAMING_UNDONE: lambda facts, names: f"Undid the naming of {names.faces(facts['faces'], with_name=False)}",
    Action.GROUP_REJECTED: lambda facts, _: f"Rejected a suggestion, of {_amount(facts['faces'], 'face')}",
    Action.REJECTION_UNDONE: lambda facts, _: f"Undid a rejection, of {_amount(facts['faces'], 'face')}",
    Action.VERDICT: _judged,
    Action.VIEW_ADJUSTED: lambda facts, names: (
        f"Viewed {names.faces(facts['face'])} with {', '.join(adjustments_in(facts))}"
    ),
    Action.SECOND_REVIEW_STARTED: _began_review,
    Action.SECOND_REVIEW_FINISHED: lambda facts, names: (
        f"Finished the second review of {names.search(facts.get('searches') or facts['search'])}"
    ),
    Action.EXPORT: lambda facts, names: f"Exported {exported(facts, names)}",
    Action.DETAILS: _described,
    Action.EXAMINER_NAMED: lambda facts, _: f"Gave their name, and was “{facts['formerly']}” before",
    Action.GALLERY_RENAMED: lambda facts, names: f"Renamed what is now {names.gallery(facts['gallery'])}",
    Action.PHOTOS_MOVED: lambda facts, names: (
        f"Moved from {names.gallery(facts['from_galleries'])} to {names.gallery(facts['gallery'])}: "
        f"{names.photos(facts['photos'])}"
    ),
    Action.RELINK: lambda facts, _: (
        f"Found {counted(facts['found'], 'moved original')}; {facts['still_missing']:,} still missing"
    ),
    Action.ERASURE: _erased,
    Action.CROPS_MASKED: lambda facts, _: f"Blacked an erased face out of {_amount(facts['faces'], 'stored picture')}",
    Action.CROPS_MADE_AGAIN: lambda facts, _: f"Made {_amount(facts['faces'], 'stored picture')} again",
    Action.MIGRATION: lambda facts, _: f"Brought the case from format {facts['from_format']} to {facts['to_format']}",
}
