"""Results of slow steps, kept under a digest of their inputs. Builds may share it at once."""

import hashlib
import os
import time
import uuid
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from sitebuild import ROOT, Files

_KEEP_SECONDS = 30 * 24 * 3600


def folder() -> Path:
    return Path(os.environ.get("GLOAMING_CACHE") or ROOT / ".cache").resolve()


def digest(*parts: str | bytes | Files) -> str:
    whole = hashlib.sha256()
    for part in parts:
        if isinstance(part, dict):
            part = digest(*(half for item in sorted(part.items()) for half in item))
        whole.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return whole.hexdigest()


def write_whole(path: Path, data: bytes) -> None:
    """Write so that a reader finds the old file or the new one, never half of one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid.uuid4().hex}")
    draft.write_bytes(data)
    draft.replace(path)


def write_all(folder: Path, files: Files) -> None:
    for name, data in files.items():
        write_whole(folder / name, data)


def recall(key: str) -> bytes | None:
    """What was stored under this key, unless it is missing or damaged."""
    path = folder() / "steps" / key
    try:
        entry = path.read_bytes()
        os.utime(path)
    except FileNotFoundError:
        return None
    checksum, data = entry[:32], entry[32:]
    return data if hashlib.sha256(data).digest() == checksum else None


def store(key: str, data: bytes) -> None:
    write_whole(folder() / "steps" / key, hashlib.sha256(data).digest() + data)


def cached(key: str, make: Callable[[], bytes]) -> bytes:
    data = recall(key)
    if data is None:
        data = make()
        store(key, data)
    return data


def prune() -> None:
    """Drop what no build has used for a month."""
    for path in folder().glob("steps/*"):
        with suppress(FileNotFoundError):
            if path.stat().st_mtime < time.time() - _KEEP_SECONDS:
                path.unlink()
