"""How long a move takes on a real server while the coach is idle, building a table, or flooded with reviews."""

import asyncio
import tempfile
import time
from collections import Counter
from statistics import median, quantiles

from tests.support.client import Visitor, ok, play_out, seated
from tests.support.processes import Server

SECONDS = 5
REVIEWERS = 24


async def time_moves(name, player):
    milliseconds, end = [], time.monotonic() + SECONDS
    while time.monotonic() < end:
        game = await player.create()
        while turn := game["turn"]:
            start = time.perf_counter()
            if turn["dice"]:
                game = await player.do("score", game, box=next(iter(turn["options"])))
            else:
                game = await player.do("roll", game)
            milliseconds.append((time.perf_counter() - start) * 1000)
    worst = quantiles(milliseconds, n=100)[-1]
    print(f"{'a move, ' + name:32}{median(milliseconds):6.2f} ms median, {worst:.1f} ms at the 99th percentile")


async def keep_reviewing(api, game, statuses):
    while True:
        response = await api.get(f"/v1/games/{game['id']}/review")
        statuses[response.status_code] += 1
        await asyncio.sleep(int(response.headers.get("retry-after", 0)))


async def measure(url):
    async with Visitor(url) as api, Visitor(url) as crowd:
        player, *others = await api.new_players(3)
        ended = [await play_out(await seated(others), others) for _ in range(REVIEWERS)]
        await time_moves("coach idle", player)

        building = asyncio.create_task(crowd.request("GET", f"/v1/games/{ended[0]['id']}/review", timeout=120))
        await time_moves("tables building", player)
        ok(await building)

        statuses = Counter()
        reviewers = [asyncio.create_task(keep_reviewing(crowd, game, statuses)) for game in ended]
        await time_moves("reviews piling up", player)
        for reviewer in reviewers:
            reviewer.cancel()
        print(f"{'those reviews':32}{statuses[200]:6} answered, {statuses[503]} refused with a 503")


def main():
    with tempfile.TemporaryDirectory() as cache_dir:
        env = {"YAHTZEE_CACHE_DIR": cache_dir, "YAHTZEE_RATE_LIMITS": "off", "YAHTZEE_LOG_LEVEL": "error"}
        with Server(env=env) as server:
            asyncio.run(measure(server.url))


if __name__ == "__main__":
    main()
