"""Attributes in users' words: how each is worded, and what a typed description means."""

import difflib
import re
import unicodedata
from typing import NamedTuple

from faceapp.core.errors import FaceAppError
from faceapp.vision.attributes.model import RELIABLE_AUC, attribute_model

_WORDING = {
    "5_o_Clock_Shadow": "stubble",
    "Gray_Hair": "grey hair",
    "Color_Photo": "colour photo",
    "Eyeglasses": "glasses",
    "Youth": "young adult",
}
_SYNONYMS = {
    "Male": ("man", "men"),
    "Eyeglasses": ("spectacles", "specs"),
    "Sunglasses": ("shades", "dark glasses", "sun glasses"),
    "Mustache": ("moustache",),
    "Gray_Hair": ("white hair", "grey haired", "gray haired", "grey", "gray"),
    "Blond_Hair": ("blond", "blonde", "blonde hair", "fair hair"),
    "Black_Hair": ("dark hair",),
    "Senior": ("old", "elderly"),
    "Youth": ("young",),
    "Smiling": ("smile",),
    "Bangs": ("fringe",),
    "Wearing_Hat": ("cap",),
    "Wearing_Necktie": ("tie",),
    "Heavy_Makeup": ("makeup", "make up"),
    "No_Beard": ("clean shaven",),
    "Outdoor": ("outdoors", "outside"),
}
_OPPOSITES = {
    "Male": ("female", "woman", "women"),
    "No_Beard": ("beard", "bearded"),
    "No_Eyewear": ("eyewear",),
    "Teeth_Not_Visible": ("teeth", "teeth visible"),
    "Color_Photo": ("monochrome",),
}
_REFUSED = {
    "asian",
    "white",
    "black",
    "indian",
    "caucasian",
    "african",
    "hispanic",
    "latino",
    "arab",
    "attractive",
    "beautiful",
    "handsome",
}
_CHILDREN = re.compile(
    r"\b(child|children|babies|(baby|infant|newborn|toddler|kid|(school)?(boy|girl)|teen|teenage|teenager|adolescent"
    r"|minor|juvenile|underage)s?)\b"
)


class Term(NamedTuple):
    attribute: int
    present: bool

    @property
    def has_own_word(self) -> bool:
        """Unlike "not bald"."""
        return self.present or attribute_model().names[self.attribute] in _OPPOSITES

    def __str__(self) -> str:
        name = attribute_model().names[self.attribute]
        return wording(name) if self.present else _OPPOSITES[name][0] if name in _OPPOSITES else f"not {wording(name)}"


def wording(name: str) -> str:
    return _WORDING.get(name, name.removeprefix("Wearing_").replace("_", " ").lower())


def offered() -> dict[int, str]:
    """The wording of each attribute that users may see, by its column."""
    model = attribute_model()
    return {number: wording(model.names[number]) for number in model.offered}


def reliable() -> list[int]:
    return [number for number in attribute_model().offered if attribute_model().auc[number] >= RELIABLE_AUC]


def _phrases() -> dict[str, Term]:
    found: dict[str, Term] = {}
    for number in attribute_model().offered:
        name = attribute_model().names[number]
        spellings = (wording(name), name.replace("_", " ").lower(), *_SYNONYMS.get(name, ()))
        found |= {phrase.replace("-", " "): Term(number, True) for phrase in spellings}
        found |= dict.fromkeys(_OPPOSITES.get(name, ()), Term(number, False))
    return found


def parse(description: str, as_filter: bool = False) -> list[Term]:
    """ "glasses, grey hair, no beard". No word is ever ignored: one that is not understood is an error."""
    phrases = _phrases()
    terms = []
    text = re.sub(r"[\s_.-]+", " ", unicodedata.normalize("NFKC", description).casefold())
    for part in re.split(r"[,;+&]|\b(?:and|with|wearing)\b|(?=\b(?:without|no)\b)", text.replace("not wearing", "no")):
        if not (words := re.sub(r"\b(?:an?|has|is)\b ?", "", part).strip()):
            continue
        positive = words if words in phrases else re.sub(r"^(?:no|not|without) ", "", words)
        if positive not in phrases:
            raise FaceAppError(_not_understood(positive, list(phrases)))
        term = Term(phrases[positive].attribute, phrases[positive].present == (positive == words))
        if as_filter and term.attribute not in reliable():
            raise FaceAppError(f"{positive!r} cannot be estimated well enough to hide faces by it.")
        if Term(term.attribute, not term.present) in terms:
            raise FaceAppError(f"{words!r} contradicts an earlier part of the description.")
        terms.append(term)
    return list(dict.fromkeys(terms))


def _not_understood(words: str, known: list[str]) -> str:
    if _REFUSED & set(words.split()) and "hair" not in words:
        return f"{words!r} is not understood: faceapp never estimates race, ethnicity or attractiveness."
    if _CHILDREN.search(words):
        return (
            f"{words!r} is not understood: faceapp cannot tell children from adults, "
            "since its estimates were learned from photos of adults."
        )
    near = difflib.get_close_matches(words, known, 3, 0.5)
    hint = f" Did you mean {' or '.join(map(repr, near))}?" if near else ""
    return f"{words!r} is no attribute that can be estimated.{hint} Put commas between attributes."
