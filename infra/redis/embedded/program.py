"""Finding a Redis or Valkey program, and installing one where there is none."""

import fcntl
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from infra.redis.embedded.errors import EmbeddedRedisError

OLDEST_VERSION = 7  # The first with sharded pub/sub and script flags.

_NAMES = ("redis-server", "valkey-server")
_CONDA_TOOLS = ("micromamba", "mamba", "conda")
_MISSING = f"Redis or Valkey {OLDEST_VERSION} or newer is needed, and none is on PATH"


def redis_program(cache_dir: Path) -> Path:
    """The program on PATH, else conda-forge's in `cache_dir`, else the system's package if the user agrees."""
    if program := _on_path():
        return program
    try:
        program = _from_conda_forge(cache_dir)
    except OSError as error:
        return _from_system_package(f"{_MISSING} (it can't be installed in {cache_dir}: {error.strerror})")
    except EmbeddedRedisError as error:
        return _from_system_package(f"{_MISSING} ({error})")
    return program or _from_system_package(_MISSING)


def _on_path() -> Path | None:
    return next(filter(_is_recent, _candidates()), None)


def _candidates() -> Iterator[Path]:
    """Every match, since an old Redis may hide a new one further along PATH."""
    for folder in os.get_exec_path():
        for name in _NAMES:
            if found := shutil.which(name, path=folder):
                yield Path(found).absolute()


def _is_recent(program: Path) -> bool:
    try:
        answer = subprocess.run([program, "--version"], stdin=subprocess.DEVNULL, capture_output=True, timeout=10)
    except (OSError, subprocess.TimeoutExpired):
        return False
    version = re.search(rb"\bv=(\d+)\.", answer.stdout)
    return version is not None and int(version[1]) >= OLDEST_VERSION


def _from_conda_forge(cache_dir: Path) -> Path | None:
    prefix = cache_dir / "conda-forge-redis"  # Not "redis", which holds the games if this is the data directory too.
    program = prefix / "bin" / "redis-server"
    # A conda environment can't be built aside and renamed, so a mark tells a whole one from an interrupted one.
    mark = prefix / "complete"
    if mark.exists() and _is_recent(program):
        return program
    tool = next(filter(None, map(shutil.which, _CONDA_TOOLS)), None)
    if tool is None:
        return None
    cache_dir.mkdir(parents=True, exist_ok=True)
    log_path = cache_dir / "redis-install.log"
    with log_path.open("ab") as log:
        fcntl.flock(log, fcntl.LOCK_EX)
        if mark.exists() and _is_recent(program):
            return program
        shutil.rmtree(prefix, ignore_errors=True)
        print(f"Installing Redis from conda-forge into {prefix}. This happens once.", file=sys.stderr)
        command = [tool, "create", "--yes", "--prefix", str(prefix), "--override-channels", "--channel", "conda-forge"]
        command.append(f"redis-server>={OLDEST_VERSION}")
        failed = subprocess.run(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log).returncode
        if failed or not _is_recent(program):
            raise EmbeddedRedisError(f"{Path(tool).name} could not install it: see {log_path}")
        mark.touch()
    return program


def _from_system_package(problem: str) -> Path:
    command = _package_command()
    if command is None:
        raise EmbeddedRedisError(f"{problem}. Install it or micromamba, or name a running Redis with --redis-url.")
    if not _user_agrees(f"{problem}. Run `{command}` now? [y/N] "):
        raise EmbeddedRedisError(f"{problem}. Run `{command}`, or name a running Redis with --redis-url.")
    subprocess.run(command, shell=True)
    if program := _on_path():
        return program
    raise EmbeddedRedisError(
        f"`{command}` gave no Redis {OLDEST_VERSION} or newer. Install micromamba, or name a Redis with --redis-url."
    )


def _package_command() -> str | None:
    if shutil.which("brew"):
        return "brew install redis"
    if shutil.which("apt-get"):
        sudo = "sudo " if os.geteuid() else ""
        return f"{sudo}apt-get update && {sudo}apt-get install -y redis-server"
    return None


def _user_agrees(question: str) -> bool:
    if not (os.isatty(0) and os.isatty(2)):
        return False
    print(question, end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")
