"""A deletion that lands before each Redis command, in turn, of something else that the player is doing."""

import pytest

from domain.game.commands import Resign
from domain.game.creation import Plan
from domain.rules.house_rules import DEFAULT_RULES
from domain.rules.rulesets import RulesetId
from tests.community.interruptions import at_every_step, overtaken_at
from tests.community.scenes import confirmed, jobs_done, put_ticket, won_by_last
from tests.support.client import eventually, ok

YAHTZEE = RulesetId.YAHTZEE


async def creating(backend, gone, bob):
    return backend.hosting.create(gone.id, Plan(DEFAULT_RULES[YAHTZEE], seats=2), None)


async def joining(backend, gone, bob):
    return backend.hosting.join(gone.id, (await bob.create(seats=2, visibility="public"))["id"], None, None, None)


async def winning(backend, gone, bob):
    return backend.moves.play((await confirmed([gone, bob]))["id"], Resign(bob.id))


async def being_matched(backend, gone, bob):
    await put_ticket(gone)
    return backend.matchmaking.put(bob.id, YAHTZEE, 2)


async def searching(backend, gone, bob):
    return backend.matchmaking.put(gone.id, YAHTZEE, 2)


async def offering_a_rematch(backend, gone, bob):
    return backend.hosting.rematch(gone.id, (await won_by_last([gone, bob]))["id"], None)


async def linking(backend, gone, bob):
    return backend.accounts.link(ok(await gone.post("/v1/me/link-codes"))["code"])


@pytest.mark.parametrize(
    "activity", [creating, joining, winning, being_matched, searching, offering_a_rematch, linking]
)
async def test_nothing_of_the_player_is_left(api, store, clock, activity):
    backend = api.backend

    async def scene(step):
        gone, bob = await api.new_players(2)
        work = await activity(backend, gone, bob)
        if not await overtaken_at(step, work, lambda: backend.accounts.delete(gone.id)):
            return None
        assert not any(
            gone.id.encode() in ticket for pool in store.keys("*:pool:*") for ticket in store.zrange(pool, 0, -1)
        )
        await backend.matchmaking.cancel(bob.id)
        return gone.id

    deleted = await at_every_step(scene)
    await jobs_done(store, clock)
    games = [(await backend.copies.require(key.decode()[-20:])).game for key in store.keys("yz:*:game:*")]
    ranked = b"".join(entry for key in store.keys("*:rating:all") for entry in store.zrange(key, 0, -1)).decode()
    for player in deleted:
        assert store.keys(f"*{player}*") == []
        assert player not in ranked
        assert [game.id for game in games if player in game.members and not game.is_over] == []


async def test_a_ticket_that_outlives_its_player_is_cleared_before_it_lapses(api, store):
    gone = await api.new_player()
    await put_ticket(gone)
    store.delete(*store.keys(f"*:player:{gone.id}"))  # As if it had been put just after the deletion had looked.
    await eventually(lambda: not store.keys("*:ticket:*") and not store.keys("*:pool:*"), "the ticket to go")
