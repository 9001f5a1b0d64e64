"""Importing LFW."""

import tempfile

from tests.benchmarks.common import IMAGES, MODELS, command, measured, report

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as case:
        seconds, megabytes = measured(command("import", case, IMAGES, "--models", MODELS, "--labels", "folders"))
    report("Import of LFW", f"{seconds:.0f} s, {megabytes:.0f} MB")
