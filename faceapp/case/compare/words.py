"""What a comparison found, in the words that the window, the terminal and reports share."""

from collections.abc import Callable

from faceapp.case import models
from faceapp.case.browsing import file_name
from faceapp.case.compare.leads import Lead, Table
from faceapp.case.search.caveats import not_seen
from faceapp.core.wording import counted, time_span
from faceapp.records.bands import Band

ALL_OTHERS = "all other galleries"
OUTDATED = "Evidence has come into these galleries since this run."


def title(table: Table, shown: Callable[[str], str] = str) -> str:
    """Each gallery's name passes through `shown`."""
    return f"{shown(table.gallery)} in {shown(table.other) if table.other else ALL_OTHERS}"


def headline(table: Table) -> str:
    strong = table.count(Band.STRONG)
    possible = table.count(Band.POSSIBLE)
    first = counted(strong, "strong lead") if strong else "No strong lead"
    erased = sum(lead.is_erased for lead in table.leads)
    rest = f"{table.run.people - strong - possible - erased:,} not found" + f", {erased:,} erased" * bool(erased)
    return f"{first}, {possible:,} possible, {rest}"


def expectation(table: Table) -> str:
    run = table.run
    possible = run.people * run.limits.possible
    return (
        f"{counted(run.people, 'person was', 'people were')} sought among {counted(run.faces, 'face')}. "
        "Strong is set for the whole run: "
        "under one false strong lead is expected in all, twins and close relatives aside. "
        + (f"Up to about {possible:.0f} of the possible ones can be chance. " if possible >= 1.5 else "")
        + "Not found clears nobody."
    )


def news(table: Table) -> str:
    if not table.run.earlier_id:
        return ""
    new = sum(lead.is_new for lead in table.leads)
    more = sum(bool(lead.new) and not lead.is_new for lead in table.leads)
    parts = [counted(new, "new lead")] * bool(new) + [f"new pictures for {counted(more, 'earlier lead')}"] * bool(more)
    return f"Since comparison {table.run.earlier_id}: {', and '.join(parts) or 'nothing new'}."


def warnings_of(table: Table) -> list[str]:
    """Why this run may have missed someone."""
    found = [models.PROVISIONAL_WARNING] * table.conditions.provisional
    found += [f"Among those sought: {line}" for line in not_seen(table.unseen_of_list)]
    if count := table.faceless:
        found.append(
            f"No face was found in {counted(count, 'photo')} of the gallery sought, so nobody in "
            f"{'it' if count == 1 else 'them'} was looked for."
        )
    if count := sum(lead.subject.erased_leads for lead in table.leads):
        found.append(f"{counted(count, 'candidate')} of the leads {'has' if count == 1 else 'have'} been erased since.")
    found += not_seen(table.conditions.unseen)
    return found + ["Damage to the case kept faces from being searched."] * bool(table.conditions.damaged)


def state(lead: Lead) -> str:
    return "erased" if lead.is_erased else "not found" if lead.band == Band.WEAK else lead.band.value


def galleries(lead: Lead, shown: Callable[[str], str] = str) -> str:
    return ", ".join([*map(shown, lead.galleries), *(f"possibly {shown(name)}" for name in lead.lesser_galleries)])


def where(lead: Lead) -> str:
    """Of the best candidate."""
    if not (best := lead.best):
        return ""
    return f"{file_name(best.path)} {time_span(*best.span) if best.span else ''}".rstrip()


def novelty(lead: Lead) -> str:
    return "New" if lead.is_new else f"{len({each.picture for each in lead.new}):,} new" if lead.new else ""
