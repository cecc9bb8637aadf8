import pytest
from typer.testing import CliRunner

from judge.cli import build


@pytest.fixture
def judge():
    """Runs a command, checks its exit status, and gives back what it printed."""

    def judge(*arguments, status=0):
        result = CliRunner().invoke(build(arguments[0]), list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.output

    return judge
