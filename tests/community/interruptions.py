"""Cutting into a use case before any one of its Redis commands: to end it as a kill would, or to let a rival in."""

import asyncio
import contextlib
import contextvars
import itertools

from domain.refusals import Refusal

_before_command = contextvars.ContextVar("before_command", default=None)


class Killed(BaseException):
    """No `except Exception` gets to clear up after this."""


def interruptible(call):
    async def call_after_hook(*arguments):
        if hook := _before_command.get():
            await hook()
        return await call(*arguments)

    return call_after_hook


async def killed_at(step, work):
    """Run `work`, which gets no command through from number `step` on. False if it needed fewer."""

    async def die():
        raise Killed

    return await _cut_in(step, work, die)


async def overtaken_at(step, work, rival):
    """Run `work`, which waits before its command number `step` until `rival()` is done. False if it needed fewer."""
    running = []

    async def let_rival_in():
        if not running:
            running.append(asyncio.create_task(rival(), context=contextvars.Context()))
        await asyncio.shield(running[0])

    with contextlib.suppress(Refusal):
        await _cut_in(step, work, let_rival_in)
    await asyncio.gather(*running)
    return bool(running)


async def at_every_step(scene):
    """Run `scene(step)` for each step that its use case has, and collect what it returns until that is None."""
    outcomes = []
    while (outcome := await scene(len(outcomes))) is not None:
        outcomes.append(outcome)
    assert len(outcomes) > 3, "the use case was hardly interrupted"
    return outcomes


async def _cut_in(step, work, interruption):
    numbers = itertools.count()

    async def hook():
        if next(numbers) >= step:
            await interruption()

    token = _before_command.set(hook)
    try:
        await work
    except Killed:
        return True
    finally:
        _before_command.reset(token)
    return False
