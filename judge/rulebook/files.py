"""Where the user's files go, and how to write one without ever leaving half of it."""

import os
from pathlib import Path

import platformdirs

_APP = "riftbound-judge"


def data_folder() -> Path:
    return Path(os.environ.get("JUDGE_DATA_DIR") or platformdirs.user_data_dir(_APP, appauthor=False))


def cache_folder() -> Path:
    return Path(os.environ.get("JUDGE_CACHE_DIR") or platformdirs.user_cache_dir(_APP, appauthor=False))


def write_atomically(path: Path, text: str) -> None:
    """Afterwards the file holds either all of its old text or all of the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}.tmp")
    try:
        with draft.open("w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
