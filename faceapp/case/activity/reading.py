"""The log as sentences, filtered."""

from dataclasses import dataclass
from datetime import date, datetime
from enum import StrEnum

from faceapp.case import browsing
from faceapp.case.activity.names import Names
from faceapp.case.activity.sentences import sentence_of
from faceapp.case.case import Case
from faceapp.core.wording import folded_text
from faceapp.records.log import IMPORT_ACTIONS, Action, Event


class Topic(StrEnum):
    IMPORTS = "imports"
    SEARCHES = "searches"
    REVIEWS = "reviews"
    NAMES = "names and notes"
    EXPORTS = "exports"
    ERASURES = "erasures"
    UPKEEP = "upkeep"


_TOPICS = {
    Topic.IMPORTS: (*IMPORT_ACTIONS, Action.PHOTOS_UPDATED, Action.SHAPE_CHOSEN),
    Topic.SEARCHES: (Action.SEARCH, Action.SEARCH_NAMED, Action.COMPARISON, Action.DESCRIPTION_SEARCH),
    Topic.REVIEWS: (Action.VERDICT, Action.VIEW_ADJUSTED, Action.SECOND_REVIEW_STARTED, Action.SECOND_REVIEW_FINISHED),
    Topic.NAMES: (
        *(Action.NAMING, Action.NAMING_UNDONE, Action.GROUP_REJECTED, Action.REJECTION_UNDONE, Action.REMARK),
        *(Action.FACES_DISMISSED, Action.FACES_RESTORED, Action.FACE_ADDED),
    ),
    Topic.EXPORTS: (Action.EXPORT,),
    Topic.ERASURES: (Action.ERASURE, Action.CROPS_MASKED),
}
_TOPIC_OF: dict[str, Topic] = {action: topic for topic, actions in _TOPICS.items() for action in actions}


@dataclass(frozen=True)
class Deed:
    event: Event
    topic: Topic
    sentence: str


@dataclass(frozen=True)
class DeedFilter:
    words: str = ""
    """All of them must be in the sentence, or in the user's name."""
    topic: Topic | None = None
    user: str | None = None
    since: date | None = None
    until: date | None = None

    def passes(self, deed: Deed) -> bool:
        if self.topic not in (None, deed.topic) or self.user not in (None, deed.event.user):
            return False
        if self.since or self.until:
            try:
                day = datetime.fromisoformat(deed.event.at).astimezone().date()
            except (TypeError, ValueError):  # An altered entry is never hidden.
                return True
            if not (self.since or date.min) <= day <= (self.until or date.max):
                return False
        text = folded_text(f"{deed.event.user} {deed.sentence}") if self.words else ""
        return all(word in text for word in folded_text(self.words).split())


def deeds(case: Case) -> list[Deed]:
    """The newest first."""
    case.require_sight()
    events = browsing.log_entries(case)
    with case.catalog.read() as db:
        names = Names(db, events)
    return [Deed(event, _TOPIC_OF.get(event.action, Topic.UPKEEP), sentence_of(event, names)) for event in events]
