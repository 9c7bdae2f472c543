"""Twenty requests at once, through two servers, have one outcome."""

import asyncio
from collections import Counter
from contextlib import ExitStack

import pytest

from tests.support.client import Visitor, new_key, ok, refusal
from tests.support.processes import Server

CROWD = 20
ROUNDS = range(5)


@pytest.fixture(scope="module")
def urls(redis_url):
    with ExitStack() as stack:
        servers = [stack.enter_context(Server(redis_url=redis_url, env={"YAHTZEE_RATE_LIMITS": "off"})) for _ in "ab"]
        yield [server.url for server in servers]


@pytest.fixture
async def api(urls):
    async with Visitor(urls[0]) as visitor:
        yield visitor


async def at_once(urls, players, send):
    return await asyncio.gather(*(send(player.at(urls[n % 2])) for n, player in enumerate(players)))


def outcomes(responses):
    return Counter("ok" if response.is_success else refusal(response)[1] for response in responses)


async def test_one_key_rolls_once(api, urls):
    player = await api.new_player()
    for _ in ROUNDS:
        game, key = await player.create(), new_key()
        responses = await at_once(urls, [player] * CROWD, lambda p, game=game, key=key: p.send("roll", game, key=key))
        after = await api.game(game)
        assert [ok(response) for response in responses] == [after] * CROWD
        assert after["seq"] == game["seq"] + 1


async def test_one_key_creates_one_game(api, urls):
    for _ in ROUNDS:
        player, key = await api.new_player(), new_key()
        responses = await at_once(urls, [player] * CROWD, lambda p, key=key: p.post("/v1/games", {"seats": 2}, key=key))
        [listed] = ok(await player.get("/v1/me/games"))["items"]
        assert [ok(response, 201) for response in responses] == [await player.game(listed)] * CROWD


async def test_one_expected_seq_lets_one_roll_through(api, urls):
    player = await api.new_player()
    for _ in ROUNDS:
        game = await player.create()
        responses = await at_once(urls, [player] * CROWD, lambda p, g=game: p.send("roll", g, expected_seq=g["seq"]))
        assert outcomes(responses) == {"ok": 1, "stale_seq": CROWD - 1}
        assert (await api.game(game))["seq"] == game["seq"] + 1


async def test_the_last_seat_goes_to_one_player(api, urls):
    host, *crowd = await api.new_players(1 + CROWD)
    for _ in ROUNDS:
        game = await host.create(seats=2, visibility="public", autostart=False)
        responses = await at_once(urls, crowd, lambda player, game=game: player.send("join", game))
        assert outcomes(responses) == {"ok": 1, "game_full": CROWD - 1}
        [winner] = [player for player, response in zip(crowd, responses, strict=True) if response.is_success]
        assert [seat["player_id"] for seat in (await api.game(game))["players"]] == [host.id, winner.id]
