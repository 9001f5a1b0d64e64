"""The `train` command."""

import json
from argparse import Namespace
from dataclasses import asdict
from typing import Any

import faceapp
from faceapp.cli.terminal import TerminalProgress
from faceapp.records.training import CURVE_RANKS, Curve


def run_train(arguments: Namespace, progress: TerminalProgress) -> int:
    with faceapp.open_case(arguments.case, progress=progress) as case:
        if arguments.method == "attributes":
            facts: dict[str, Any] = {"weights": case.train_attributes()}
            summary = []
        else:
            done = case.train(
                arguments.method, descriptor=arguments.descriptor, tree=arguments.tree, seed=arguments.seed
            )
            facts = _as_json(done)
            summary = done.summary
    progress.clear()
    print(json.dumps(facts) if arguments.json else "\n".join([f"Trained {arguments.method}.", *summary]))
    return 0


def _as_json(done: faceapp.Training) -> dict[str, Any]:
    """Only the keys that apply to the method."""
    report = done.report
    facts = asdict(report)
    if metric := facts.pop("metric"):
        facts |= {"shared_metric": metric, "notes": done.notes}
    if report.curves:
        facts |= {"ranks": CURVE_RANKS, "before": report.curves[Curve.UNTRAINED], "after": report.in_use}
    return {key: value for key, value in facts.items() if value not in (None, ())}
