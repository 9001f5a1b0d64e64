"""The `train` command."""

import json
from argparse import Namespace

from faceapp.case.case import Case
from faceapp.case.search import attributes
from faceapp.case.training import training
from faceapp.cli.terminal import TerminalProgress
from faceapp.records.training import TrainingOptions


def run_train(arguments: Namespace, progress: TerminalProgress) -> int:
    options = TrainingOptions(arguments.descriptor, arguments.tree, arguments.seed)
    with Case(arguments.case) as case:
        if arguments.method == "attributes":
            attributes.compute(case, progress)
            weighted = attributes.weighting(case)
            report = {"weights": weighted.by_name() if weighted else {}}
        else:
            report = training.train(case, arguments.method, options, progress)
    progress.clear()
    print(
        json.dumps(report)
        if arguments.json
        else "\n".join([f"Trained {arguments.method}.", *training.summary_of(report)])
    )
    return 0
