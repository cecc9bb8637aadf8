"""The form of a list of rewordings. In a pattern, `#n` stands for a card's name."""

import re
from collections.abc import Callable

Table = tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...]
"""Each pattern, and what is put in its place. They are applied in order."""
