"""Attributes in users' words: how each is worded, and what a typed description means."""

import difflib
import re
import unicodedata
from collections.abc import Iterator
from itertools import takewhile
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
    "Male": ("man", "men", "guy", "gentleman", "he", "his"),
    "Eyeglasses": ("spectacles", "specs"),
    "Sunglasses": ("shades", "dark glasses", "sun glasses"),
    "Mustache": ("moustache",),
    "Gray_Hair": ("white hair", "silver hair", "greying", "graying", "grey", "gray"),
    "Blond_Hair": ("blond", "blonde", "blonde hair", "fair hair"),
    "Black_Hair": ("dark hair",),
    "Senior": ("old", "older", "elderly"),
    "Brown_Hair": ("brunette",),
    "Curly_Hair": ("curly", "curls"),
    "Receding_Hairline": ("balding", "receding hair"),
    "Bald": ("bald head", "shaved head"),
    "5_o_Clock_Shadow": ("unshaven",),
    "Big_Nose": ("large nose",),
    "Big_Lips": ("full lips",),
    "Bushy_Eyebrows": ("thick eyebrows",),
    "Wearing_Earrings": ("earring",),
    "Frowning": ("frown",),
    "Youth": ("young", "younger"),
    "Smiling": ("smile", "smiles"),
    "Bangs": ("fringe",),
    "Wearing_Hat": ("cap", "baseball cap"),
    "Wearing_Necktie": ("tie",),
    "Heavy_Makeup": ("makeup", "make up"),
    "No_Beard": ("clean shaven",),
    "Outdoor": ("outdoors", "outside"),
}
_OPPOSITES = {
    "Male": ("female", "woman", "women", "lady", "she", "her"),
    "No_Beard": ("beard", "bearded", "facial hair"),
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
_NEGATIONS = {"no", "not", "without", "never", "neither"}
_PAUSES = {",", "and", "with", "but"}
_FILLERS = {
    *("a", "an", "the", "has", "have", "having", "is", "was", "who", "very", "quite"),
    *("wearing", "wears", "wore", "in", "person", "someone", "face"),
}
_HAIR = "black|brown|blonde?|gr[ae]y|white|silver|dark|fair|curly|wavy|straight"
_THINGS = (
    "beard|mou?stache|goatee|stubble|sideburns|glasses|sunglasses|spectacles|hat|cap|tie|necktie|necklace"
    "|earrings?|lipstick"
)
_OF_A_THING = re.compile(rf"\b(?!dark glasses)({_HAIR}|red|blue|old|older|long|short) ({_THINGS})\b")
_FRESH_STARTS = {*_NEGATIONS, "with", "has", "is", "wears", "wearing", "he", "she", ",", "but"}
_LONGEST_PHRASE = 4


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
    """Such as "old man with glasses, no beard". A word that could matter is never ignored: it is an error."""
    phrases = _phrases()
    terms: list[Term] = []
    for words, is_negated in _parts(description, phrases):
        term = Term(phrases[words].attribute, phrases[words].present != is_negated)
        if as_filter and term.attribute not in reliable():
            raise FaceAppError(f"{words!r} cannot be estimated well enough to hide faces by it.")
        if Term(term.attribute, not term.present) in terms:
            raise FaceAppError(f"{words!r} contradicts an earlier part of the description.")
        terms.append(term)
    return list(dict.fromkeys(terms))


def _words(description: str) -> list[str]:
    text = re.sub(r"[\s_-]+", " ", unicodedata.normalize("NFKC", description).casefold()).replace("haired", "hair")
    text = re.sub(r"\b(does|do|did|is|was)n['’]?t\b|\bdoes not\b", "not", text)
    text = re.sub(rf"\bhair (?:is|was) ({_HAIR})\b", r"\1 hair", text)
    if found := _OF_A_THING.search(text):
        raise FaceAppError(f"{found[0]!r} is more than can be estimated. Ask for {found[2]!r} alone.")
    # "Curly black hair" is two traits.
    text = re.sub(rf"\b({_HAIR})(?=,? (?:and )?(?:(?:{_HAIR}),? )+hair\b)", r"\1 hair", text)
    return re.sub(r"[,;+.!?]", " , ", text.replace("&", " and ")).split()


def _parts(description: str, phrases: dict[str, Term]) -> Iterator[tuple[str, bool]]:
    """Each phrase, longest first, and whether it is negated. In "no beard or hat" both are."""
    words = _words(description)
    is_negated = was_negated = False
    at = 0
    while at < len(words):
        word = words[at]
        ahead = (" ".join(words[at : at + length]) for length in range(_LONGEST_PHRASE, 0, -1))
        phrase = None if word in _NEGATIONS else next((each for each in ahead if each in phrases), None)
        at += len(phrase.split()) if phrase else 1
        runs_on = (phrase and word not in _FRESH_STARTS) or (
            word == "and" and not _FRESH_STARTS & {*words[at : at + 1]}
        )
        if was_negated and not is_negated and runs_on:
            raise FaceAppError(
                "It is unclear how far the “no” reaches. Write “no beard, no hat”, or “no beard, with a hat”."
            )
        was_negated &= word not in _FRESH_STARTS
        if phrase:
            yield phrase, is_negated
            is_negated, was_negated = False, is_negated
        elif word in _NEGATIONS or (word in ("or", "nor") and was_negated):
            is_negated = True
        elif word == "or":
            raise FaceAppError("Every trait is asked for at once, so “or” is not understood. Try one at a time.")
        elif word not in _FILLERS and (is_negated or word not in _PAUSES):
            rest = takewhile(lambda each: each not in _PAUSES | _NEGATIONS, words[at:])
            raise FaceAppError(_not_understood(" ".join([word, *rest]), list(phrases)))
    if is_negated:
        raise FaceAppError("The description ends before it says what is not wanted.")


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
    return f"{words!r} is no attribute that can be estimated.{hint}"
