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


def notes_on(report: TrainingReport) -> list[str]:
    notes = []
    if report.asked_tree:
        notes.append(f"The case has too few faces for {report.asked_tree}, so the tree is {report.tree}.")
    if report.metric is Metric.UNTRAINED:
        notes.append(_why_untrained(report))
    return notes


def _why_untrained(report: TrainingReport) -> str:
    if not report.people:
        return f"No person has two named faces, so the training was unsupervised. {_NAMING_ADVICE}"
    if report.curves is None:
        return f"Too few people are named to measure what was learned, so ranking stays untrained. {_NAMING_ADVICE}"
    return "The learned metric did worse on the held-out people, so ranking stays untrained."
