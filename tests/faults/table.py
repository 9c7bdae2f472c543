"""Two players on bad connections, who send each command until it is answered and note every answer."""

import asyncio
import random

import msgspec

from domain.game.record import Record, check
from tests.faults.spectator import DROPPED, Spectator
from tests.support.client import new_key, ok, on_turn


class Table:
    def __init__(self, storm, visitors, seed):
        self.game = None
        self._visitors = visitors
        self._storm = storm
        self._chance = random.Random(seed)
        self._routes = random.Random(-seed)  # Apart, so that retries do not change which moves are played.
        self._played = []

    async def play(self):
        """One game after another, until the storm has passed."""
        self._players = await self._visitors[0].new_players(2)
        while not (self._played and self._storm.has_passed):
            await self._play_one()

    async def audit(self, exact):
        """Unless `exact`, a spectator may have seen a move early, which a failover took back and its player resent."""
        visitor = self._visitors[0]
        for game, answered, spectators in self._played:
            response = await visitor.get(f"/v1/games/{game['id']}/record")
            log = ok(response)["events"]
            moves = [(e["seq"], e.get("dice") or e["box"]) for e in log if e["type"] in ("dice_rolled", "box_scored")]
            assert moves == answered, "the log's moves are not the answered ones"
            check(msgspec.json.decode(response.content, type=Record))
            for spectator in spectators:
                if exact:
                    assert (spectator.events, spectator.resets) == (log, 0), "a spectator did not see the log"
                assert all(seen | {"at": 0} == log[seen["seq"] - 1] | {"at": 0} for seen in spectator.events)

    async def is_counted(self):
        for seat, player in enumerate(self._players):
            stats = (await player.me())["stats"]["yahtzee"]
            games = [game for game, _, _ in self._played]
            assert stats["games"] <= len(games), "a result was counted twice"
            listed = ok(await player.get("/v1/me/games", status="finished"))["items"]
            if stats["games"] < len(games) or {each["id"] for each in listed} != {game["id"] for game in games}:
                return False
            totals = [game["players"][seat]["card"]["total"] for game in games]
            assert stats["wins"] == sum(seat in game["result"]["winners"] for game in games)
            assert stats["best_score"] == max(totals)
            assert abs(stats["average_score"] - sum(totals) / len(totals)) < 0.1
        return True

    async def _play_one(self):
        host, guest = self._players
        invitation = await self._insist(host, "/v1/games", {"seats": 2}, new_key())
        self.game = await self._insist(guest, f"/v1/invites/{invitation['invite_code']}/join", {}, new_key())
        spectators = [
            Spectator(self._visitors, self.game, random.Random(self._chance.random()), restless)
            for restless in (False, True)
        ]
        answered = []
        async with asyncio.TaskGroup() as watching:
            for spectator in spectators:
                watching.create_task(spectator.watch())
            while self.game["turn"]:
                answered.append(await self._move())
                self._storm.moves += 1
                if self._storm.is_raging:
                    await asyncio.sleep(self._chance.uniform(0, 0.2))
        self._played.append((self.game, answered, spectators))

    async def _move(self):
        chance, game, turn, key = self._chance, self.game, self.game["turn"], new_key()
        player = on_turn(game, self._players)
        command, body = "roll", {}
        if turn["dice"] and (not turn["rolls_left"] or chance.random() < 0.8):
            command, body = "score", {"box": chance.choice(sorted(turn["options"]))}
        if chance.random() < 0.3:
            body["expected_seq"] = game["seq"]
        habit, path = chance.random(), f"/v1/games/{game['id']}/{command}"
        acked = await self._try_socket(player, command, body, key) if habit < 0.1 else None
        # An impatient client sends it again before the first answer has come.
        first, *others = await asyncio.gather(
            *(self._insist(player, path, body, key) for _ in range(1 + (habit > 0.9)))
        )
        assert all(other == first for other in others) and acked in (None, first["seq"]), "one key got two answers"
        if not first["turn"]:  # Each repeat of a last move offers the result for counting again.
            assert await self._insist(player, path, body, key) == first
        self.game = first
        return game["seq"] + 1, body.get("box") or first["turn"]["dice"]

    async def _try_socket(self, player, command, body, key):
        try:
            socket = await self._anywhere(player).connect(f"/v1/games/{self.game['id']}/ws")
            answer = await socket.ask(command, id=key, **body)
        except DROPPED:
            return None
        socket.connection.transport.abort()
        assert answer["type"] == "ack" or answer["status"] == 503, answer
        return answer.get("last_seq")

    async def _insist(self, player, path, body, key):
        while True:
            try:
                response = await self._anywhere(player).post(path, body, key=key)
            except DROPPED:
                self._storm.dropped += 1
            else:
                if response.status_code != 503:
                    return ok(response)
                self._storm.refused += 1
            await asyncio.sleep(0.1)

    def _anywhere(self, player):
        return player.at(self._routes.choice(self._visitors).url)
