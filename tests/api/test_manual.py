"""docs/python.md is true."""

import inspect
import re
import subprocess
import sys
from pathlib import Path

import faceapp

MANUAL = (Path(__file__).parents[2] / "docs" / "python.md").read_text(encoding="utf-8")


def test_its_examples_run_as_a_plain_script_with_no_qt(tmp_path, pictures, probe_file):
    pictures.rename(tmp_path / "phone")
    examples = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)
    (tmp_path / "script.py").write_text("\n".join([*examples, "import sys; assert 'PySide6' not in sys.modules"]))
    done = subprocess.run([sys.executable, "-Xutf8", "script.py"], cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    assert done.stdout.count("Imported 3 photos with 2 faces into the gallery Phone A.") == 1
    for expected in (r"1 strong .+portrait.png", r"portrait.png None \['Subject 1'\]", "Not searched: missing.jpg"):
        assert re.search(expected, done.stdout)
    assert done.stdout.endswith("People left: 0\n")
    assert (tmp_path / "search.pdf").read_bytes().startswith(b"%PDF")


def test_it_names_all_that_is_public_and_each_methods_arguments():
    assert [name for name in faceapp.__all__ if not re.search(rf"`{name}\b", MANUAL)] == []
    documented = {name: re.findall(r"\w+", listed) for name, listed in re.findall(r"\| `(\w+)\((.*?)\)` \|", MANUAL)}
    methods = inspect.getmembers(faceapp.Case, inspect.isfunction)
    assert documented == {
        name: list(inspect.signature(method).parameters)[1:]
        for name, method in methods
        if not name.startswith("_") and name != "close"
    }
