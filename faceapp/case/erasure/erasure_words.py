"""An erasure's plan, in the words that the window and the terminal share."""

from collections.abc import Callable

from faceapp.case.erasure.erasure_leads import Leads
from faceapp.case.erasure.erasure_plan import Plan, ProbeGoes
from faceapp.core.mentions import ERASED
from faceapp.core.wording import counted

WHY_A_PROBE_GOES = {
    ProbeGoes.CHOSEN: "chosen by you",
    ProbeGoes.IS_ERASED_PHOTO: "it is an erased photo",
    ProbeGoes.IS_ERASED_FACE: "it is an erased face",
    ProbeGoes.CONFIRMED: "a verdict says that it is the person",
    ProbeGoes.MAY_SHOW_THEM: "it is a part of a file that shows the person",
}


def _listed(parts: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def what_goes(plan: Plan) -> str:
    """Such as "2 photos and 3 faces"."""
    parts = [counted(len(plan.photo_ids), "photo"), counted(len(plan.face_ids), "face")]
    parts += [counted(len(plan.probes), "stored probe")] if plan.probes else []
    parts += [f"the record of {counted(len(plan.unread), 'file')} that gave no photo"] if plan.unread else []
    return _listed(parts + (["the record of an unfinished import"] if plan.imports else []))


def what_changes(plan: Plan) -> list[str]:
    named = plan.redactions
    places = (
        (len(named.galleries), "gallery's name", "galleries' names"),
        (named.paths + len(named.imports), "path", ""),
        (len(named.notes) + len(named.remarks), "note", ""),
        (bool(named.details) + len(named.exhibits), "detail of the case", "details of the case"),
        (len(named.searches), "search's name", "searches' names"),
    )
    where = _listed([counted(*place) for place in places if place[0]])
    lines = [f"The name gives way to {ERASED} in {where}."] if where else []
    if plan.masked_probes:
        lines.append(f"The person is blacked out of {counted(len(plan.masked_probes), 'probe')} of other people.")
    return lines


def what_stays(plan: Plan, leads: Leads, shown: Callable[[str], str] = str) -> list[str]:
    """Leads that the user has taken into the plan are not counted. Each name passes through `shown`."""
    names = [shown(name) for name in leads.earlier_names if name not in plan.redactions.names]
    counts = (
        (len(plan.kept_photos), "photo", "for the other faces in them, without the erased ones"),
        (len(plan.shared_photos), "photo", "that another gallery has too"),
        (len(plan.staying_copies), "photo", "that show the same pictures, resized or recompressed"),
        (len({*leads.face_ids}.difference(plan.face_ids)), "face", "that may be the person's, but lack their name"),
        (len({*leads.photo_ids}.difference(plan.photo_ids)), "photo", "filed under the name, with no face found"),
        (len({*leads.probes}.difference(plan.probes)), "stored probe", "that may be the person"),
        (len(plan.redactions.unrelated_paths), "path", "with the name in them, away from the person's photos"),
    )
    lines = [f"Staying: {counted(count, noun)} {why}." for count, noun, why in counts if count]
    if leads.hindrance:
        lines.append(
            f"Other faces and probes of the person may stay, since they could not be looked for. {leads.hindrance}"
        )
    if plan.undone_by_resuming:
        lines.append("Staying: an unfinished import. Resuming it can bring them back, to be erased again.")
    return lines + ([f"Staying: any mention of what the faces were called before: {_listed(names)}."] if names else [])
