"""Where the shipped YAML folders are: inside an installed wheel, or at the top of a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

RULES = _ROOT / "rules"
RULINGS = _ROOT / "rulings"
SCENARIOS = _ROOT / "scenarios"
FOLDERS = (RULES, RULINGS, SCENARIOS)
