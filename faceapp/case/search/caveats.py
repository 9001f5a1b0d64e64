"""What a search found and what it may have missed, in the words that the window, the terminal and reports share."""

from collections.abc import Mapping

from faceapp.case import models
from faceapp.case.case import REPAIR_HINT
from faceapp.case.search.quality_words import quality_in_words, warnings_about
from faceapp.core.wording import counted
from faceapp.methods import METHODS
from faceapp.records.bands import Band
from faceapp.records.coverage import Coverage
from faceapp.records.searches import Candidate, Conditions, Search

OWN_PICTURE = "The probe's own picture"


def headline(result: Search) -> str:
    if result.conditions.is_direct:
        return "Two photos, with no search"
    same = result.conditions.of_one_person
    own = sum(candidate.is_probe_picture for candidate in result.candidates)
    itself = f"; {own:,} {'is' if own == 1 else 'are'} the probe's own picture" if own else ""
    return (
        _outcome(result)
        + itself
        + (f"; {same:,} of the {len(result.candidates):,} seem to be one person" if same else "")
    )


def _outcome(result: Search) -> str:
    strong = sum(candidate.band == Band.STRONG for candidate in result.candidates)
    if strong:
        return counted(strong, "strong candidate")
    if not result.conditions.faces_allowed:
        return "No face was searched"
    return "No strong candidate" + (" by this method" if result.conditions.strong_by_default else "")


def quality_of(candidate: Candidate) -> str | None:
    return None if candidate.quality is None else quality_in_words(candidate.quality, candidate.fault or 0)


def method_of(conditions: Conditions) -> str:
    if conditions.is_direct:
        return "By eye alone"
    return METHODS[conditions.method].title if conditions.method in METHODS else conditions.method


def filters_of(conditions: Conditions, galleries: Mapping[int, str]) -> list[str]:
    days = (("from", conditions.taken_from), ("until", conditions.taken_until))
    filters = [f"gallery {galleries.get(gallery, 'erased')}" for gallery in conditions.gallery_ids]
    filters += [f"taken {word} {day}" for word, day in days if day]
    filters += [f"seems: {term}" for term in conditions.looks.terms] if conditions.looks else []
    filters += [f"only {conditions.part.title} of the learned tree"] if conditions.part else []
    filters += [f"pictures that may show all {conditions.people_sought} faces"] * conditions.needs_all
    return filters + (["one candidate for each named person"] if conditions.one_per_person else [])


def coverage(conditions: Conditions) -> str:
    """How much of the case a search looked at."""
    if conditions.is_direct:
        return "No face was searched, and no score was made."
    faces = counted(conditions.faces_allowed, "face")
    part = f"{min(conditions.share, 0.99):.0%} of " if conditions.share < 1 else "all " * (conditions.faces_allowed > 1)
    searched = f"Searched {part}{faces}"
    searched += f", and listed only {conditions.part.title}" if conditions.part else ""
    hidden = conditions.faces_in_case - conditions.faces_allowed
    return searched + (f"; filters left out {hidden:,} more." if hidden else ".")


def not_seen(unseen: Coverage | None) -> list[str]:
    """What a case, or the galleries that were searched, had not seen."""
    if unseen is None:
        return ["This search is from before faceapp recorded which files it had not seen."]
    kinds = (
        (unseen.waiting, "not read yet"),
        (unseen.failed, "that could not be read"),
        (unseen.partly_read, "read only in part"),
        (unseen.unopened, "of kinds that cannot be opened"),
    )
    files = [f"{counted(count, 'file')} {what}" for count, what in kinds if count]
    found = ["An import has not finished, so not all of its files have been seen."] if unseen.unfinished_import else []
    return found + ([f"Not seen: {'; '.join(files)}. Anyone in them can be missed."] if files else [])


def not_read_again(files: int) -> list[str]:
    if not files:
        return []
    return [f"An earlier version read {counted(files, 'file')}, and skipped or may have missed what this one finds."]


def copies_in_words(count: int) -> str:
    return f"+{counted(count, 'copy', 'copies')}" if count else ""


def late_seal(result: Search) -> list[str]:
    if not result.sealed_at_migration:
        return []
    return [
        f"This search is older than its seal, which is from the migration of the case on "
        f"{result.sealed_at_migration[:10]}. Not every change made to it before then would show."
    ]


def _why_cautious(conditions: Conditions) -> str:
    text = (
        f"The probe is poor, and so {'is' if conditions.as_poor == 1 else 'are'} "
        f"{counted(conditions.as_poor, 'candidate')}. Poor faces resemble one another, so their bands are cautious"
    )
    unknown = f", and more so for {conditions.unknown_damage:,} where the damage is of no kind that faceapp knows."
    return text + (unknown if conditions.unknown_damage else ".")


def warnings_of(result: Search, with_quality: bool = True) -> list[str]:
    """Why this search may have missed someone, or found someone else."""
    conditions = result.conditions
    if conditions.is_direct:
        return ["An examiner chose these two faces. Nothing says how many other people would look as alike."]
    found = [models.PROVISIONAL_WARNING] if conditions.provisional else []
    found += not_seen(conditions.unseen)
    if with_quality:
        found += dict.fromkeys(warning for probe in result.probes for warning in warnings_about(probe.quality))
    found += dict.fromkeys(f"The probe's file is damaged. {probe.damage}." for probe in result.probes if probe.damage)
    if conditions.comparison:
        found.append(
            f"This search is one of {conditions.people_sought:,} in comparison {conditions.comparison}, and its bands "
            "are set for that whole run."
        )
    if conditions.needs_all:
        found.append(
            f"Only pictures with {conditions.people_sought} faces or more are listed, and only if each is among the "
            "likest. Search for one at a time to see the rest."
        )
    if part := conditions.part:
        lost = f" That hid {counted(part.strong_hidden, 'strong candidate')}." * bool(part.strong_hidden)
        found.append(f"Only {part.title} is listed, which leaves out {counted(part.faces_hidden, 'face')}.{lost}")
    if conditions.damaged:
        found.append(
            f"Damage to the case kept {counted(conditions.damaged, 'face')} from being searched. {REPAIR_HINT}"
        )
    if conditions.as_poor:
        found.append(_why_cautious(conditions))
    if conditions.seem_damaged:
        found.append(
            f"To these models, the probe and {counted(conditions.seem_damaged, 'candidate')} look covered or damaged, "
            "as by dark glasses. Such faces resemble one another, so those bands are cautious."
        )
    if conditions.are_mixed:
        found.append(
            "The probes may show different people, so each candidate's band and chance are those of the doubtful "
            "probe that it resembles least. "
            "Search with each alone."
        )
    elif which := ", ".join(map(str, conditions.unlike_probes)):
        found.append(f"The probes may show different people. Unlike the rest: {which}.")
    if 0 < len(result.probes) < conditions.probes:
        found.append(f"The scores came from {conditions.probes} probes, of which only {len(result.probes)} remain.")
    if better := conditions.method in METHODS and METHODS[conditions.method].checked_against:
        default = METHODS[better].title
        lacking = conditions.strong_by_default
        found.append(
            f"This method misses more people than the default, {default}"
            + (f", which finds {counted(lacking, 'more strong candidate')}." if lacking else ".")
        )
    if conditions.taken_from or conditions.taken_until:
        found.append("The date filter also left out every photo that has no date.")
    if conditions.share < 1:
        found.append("Only a part of the case was searched. Search it all before concluding that the person is absent.")
    if looks := conditions.looks:
        found.append(
            f"The filter by estimated appearance ({', '.join(looks.terms)}) hid "
            f"{counted(looks.candidates_hidden, 'candidate')}, {looks.strong_hidden:,} strong, "
            f"and {counted(looks.faces_hidden, 'face')} in all."
            + (f" {counted(looks.unscored, 'face')} with no estimates yet stayed in." if looks.unscored else "")
        )
    if len(result.candidates) == conditions.top > 1 and result.candidates[-1].band == Band.STRONG:
        found.append("Even the last candidate is strong: list more to see them all.")
    if conditions.rating is None:
        found.append(
            "This search was rated by the earlier rules, which could call a stranger strong where faces are poor. "
            "Search again to rate it by today's."
        )
    return found + late_seal(result)


def how_often(chance: float) -> str:
    """Rounded towards caution. Nothing rarer than one in a thousand is claimed: the estimate does not reach so far."""
    if chance >= 0.5:
        return "in most searches"
    one_in = next(n for n in (1000, 500, 200, 100, 50, 20, 10, 5, 3, 2) if chance <= 1 / n)
    return "in fewer than 1 of 1,000 searches" if one_in == 1000 else f"in about 1 of {one_in} searches"


def chance_in_words(chance: float) -> str:
    return f"In a case of this size, a stranger would score this high {how_often(chance)}."


def estimate_of(search: Search, candidate: Candidate) -> str:
    if search.conditions.is_direct:
        return f"Number {search.id}. {coverage(search.conditions)}"
    run = search.conditions.comparison
    sought = f" {counted(search.conditions.people_sought, 'person was', 'people were')} sought." if run else ""
    return f"{f'Comparison {run}' if run else f'Search {search.id}'}. {chance_in_words(candidate.chance)}{sought}"
