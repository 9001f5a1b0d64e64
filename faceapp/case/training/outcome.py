"""What came of a training run, in words."""

from faceapp.records.training import CURVE_RANKS, Curve, Metric, TrainingReport

_NAMING_ADVICE = (
    "Naming people would teach it which differences are lighting, pose and expression, and which tell people apart. "
    "Name two or more faces each of at least 25 people, then train again."
)


def summary_of(report: TrainingReport) -> list[str]:
    if report.curves is None:
        return notes_on(report)
    first = CURVE_RANKS.index(1)
    twentieth = CURVE_RANKS.index(20)
    before = report.curves[Curve.UNTRAINED]
    after = report.curves[Curve.COMPLETE]
    return [
        f"On {report.held_out_people:,} people held out of training, the right person came first in "
        f"{before[first]:.0f}% of searches before and {after[first]:.0f}% after, and was in the top 20 in "
        f"{before[twentieth]:.0f}% before and {after[twentieth]:.0f}% after.",
        *notes_on(report),
    ]


def gain_of(report: TrainingReport) -> str:
    """Of a tree, in one sentence."""
    if len(report.pairs) == 1:
        return "The case has too few faces to divide."
    if report.curves is None or report.in_use is None:
        return "The faces are sorted into kinds, though too few people are seen twice to test how well."
    one_leaf, whole = (curve[CURVE_RANKS.index(20)] for curve in (report.curves[Curve.ONE_LEAF], report.in_use))
    return (
        f"In tests, searching only around a face's own kind found the person {one_leaf:.0f} times in 100, "
        f"against {whole:.0f} for searching everyone."
    )


def notes_on(report: TrainingReport) -> list[str]:
    notes = []
    if report.asked_tree:
        notes.append(f"The case has too few faces for {report.asked_tree}, so the tree is {report.tree}.")
    if report.metric is Metric.UNTRAINED:
        notes.append(_why_untrained(report))
    return notes


def _why_untrained(report: TrainingReport) -> str:
    if not report.people:
        return f"Nobody is known to be in two pictures, so ranking stays untrained. {_NAMING_ADVICE}"
    if report.curves is None:
        return f"Too few people are named to measure what was learned, so ranking stays untrained. {_NAMING_ADVICE}"
    return "The learned metric did worse on the held-out people, so ranking stays untrained."
