import pytest

from faceapp.cli.main import run


@pytest.fixture
def faceapp(capsys):
    """Runs a command; gives its exit status, standard output and standard error."""

    def call(*arguments):
        try:
            status = run([str(argument) for argument in arguments], lambda case: print(f"window on {case}") or 0)
        except SystemExit as stopped:
            status = stopped.code
        return status, *capsys.readouterr()

    return call
