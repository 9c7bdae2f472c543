"""The program of a coach process. It does the jobs on standard input, and ends as soon as that is closed."""

import os
import select
import sys
import threading
import traceback
from contextlib import suppress
from pathlib import Path

from msgspec import Raw, msgpack

from domain.coach.analysis import Analysis
from domain.coach.questions import Table
from infra.coach import wire
from infra.coach.table_files import TableFiles, TableMissing


def main(folder: Path) -> None:
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    files = TableFiles(folder)
    analysis = Analysis(files.load)
    jobs: msgpack.Decoder[wire.Job] = msgpack.Decoder(wire.Job)
    with suppress(EOFError, BrokenPipeError):
        while True:
            job = jobs.decode(wire.receive(sys.stdin.buffer))
            wire.send(sys.stdout.buffer, msgpack.encode(_do(job, files, analysis)))


def _do(job: wire.Job, files: TableFiles, analysis: Analysis) -> wire.Reply:
    try:
        if isinstance(job, Table):
            files.provide(job)
            return wire.Answered(Raw(msgpack.encode(None)))
        return wire.Answered(Raw(msgpack.encode(analysis.answer(job))))
    except TableMissing as missing:
        return wire.Missing(missing.table)
    except OSError as error:
        return wire.Failed(f"The table cache can't be written: {error}. Mend that, or set YAHTZEE_CACHE_DIR.")
    except Exception:
        return wire.Failed(traceback.format_exc())


def _exit_with_parent() -> None:
    """Even in the middle of a build, and even if the parent was killed."""
    hang_up = select.poll()
    hang_up.register(sys.stdin, select.POLLHUP)
    hang_up.poll()
    os._exit(0)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
