"""The real command, three players, two spectators, and the record that they leave."""

import asyncio
import json
import subprocess

import pytest

from tests.support.client import Visitor, ok, seated
from tests.support.processes import YAHTZEE, Server

KEEP_TWO = [True, False, True, False, False]


async def play_over_rest(player, game):
    while (game := await player.game(game))["turn"]:
        if game["players"][game["turn"]["seat"]]["player_id"] != player.id:
            await asyncio.sleep(0.01)
            continue
        await player.do("roll", game)
        game = await player.do("roll", game, hold=KEEP_TWO)
        await player.do("score", game, box=next(iter(game["turn"]["options"])), expected_seq=game["seq"])


async def play_over_socket(socket, seat):
    turn = socket.seen[-1]["game"]["turn"]
    while "result" not in turn:
        if turn["seat"] == seat:
            for hold in (None, KEEP_TWO, KEEP_TWO):
                assert (await socket.ask("roll", hold=hold))["type"] == "ack"
            await socket.send("score", box=next(iter(socket.events[-1]["options"])))
        turn = await socket.next("turn_started", "game_finished")


async def play(url):
    async with Visitor(url) as api:
        players = await api.new_players(3)
        game = await seated(players, autostart=False)
        spectators = [await api.watch(game, after=0), await api.stream(game, after=0)]
        game = await players[0].do("start", game, client_seed="ab" * 16)
        sockets = [await player.watch(game) for player in players[1:]]
        await asyncio.gather(
            play_over_rest(players[0], game),
            *(play_over_socket(socket, seat) for seat, socket in enumerate(sockets, 1)),
            *(spectator.next("game_finished") for spectator in spectators),
        )
        record = ok(await api.get(f"/v1/games/{game['id']}/record"))
        return record, await api.events(game), [spectator.events for spectator in spectators]


@pytest.fixture(scope="module")
def played():
    with Server(env={"YAHTZEE_RATE_LIMITS": "off"}) as server:
        return asyncio.run(play(server.url))


def verify(record):
    return subprocess.run([YAHTZEE, "verify", "-"], input=json.dumps(record), text=True, capture_output=True)


def with_change(record, kind, change):
    """The record with the seventh event of a kind changed, and that event's number."""
    changed = json.loads(json.dumps(record))
    event = [event for event in changed["events"] if event["type"] == kind][6]
    change(event)
    return changed, event["seq"]


def test_every_card_is_filled(played):
    record, _, _ = played
    assert record["game"]["result"]["reason"] == "completed"
    assert [list(seat["card"]["boxes"].values()).count(None) for seat in record["game"]["players"]] == [0, 0, 0]


def test_both_spectators_see_exactly_the_stored_events(played):
    record, stored, (over_socket, over_stream) = played
    assert [event["seq"] for event in stored] == list(range(1, record["game"]["seq"] + 1))
    assert over_socket == over_stream == stored == record["events"]


def test_verify_accepts_the_record(played):
    result = verify(played[0])
    assert (result.returncode, result.stdout[:3]) == (0, "OK:")


def test_verify_names_the_event_with_a_changed_die(played):
    def change(event):
        event["dice"][1] = event["dice"][1] % 6 + 1

    record, seq = with_change(played[0], "dice_rolled", change)
    result = verify(record)
    assert result.returncode == 1
    assert result.stdout.startswith(f"Event {seq} (dice_rolled) is wrong: dice is")


def test_verify_names_the_event_with_a_changed_score(played):
    record, seq = with_change(played[0], "box_scored", lambda event: event.update(points=event["points"] + 1))
    result = verify(record)
    assert result.returncode == 1
    assert result.stdout.startswith(f"Event {seq} (box_scored) is wrong: points is")
