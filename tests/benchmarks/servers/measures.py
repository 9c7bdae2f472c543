"""What is measured. Each measure gets a fresh server, and gives figures by name."""

import statistics
import time

from tests.benchmarks.servers.rig import MOVES_PER_GAME, OURS

KIB, MIB = 1024, 1024**2


def cpu_per_move(subject, games, **load):
    with subject.seated(games, **load) as play:
        before = subject.cpu_seconds()
        play()
        subject.settle(games_ended=True)
        return (subject.cpu_seconds() - before) / (games * MOVES_PER_GAME)


def warm_median(runs, measure):
    measure()
    return statistics.median(measure() for _ in range(runs))


def play(subject, runs):
    socket_move = warm_median(runs, lambda: cpu_per_move(subject, 200))
    figures = {"Moves per CPU second, 200 games": 1 / socket_move}
    if subject.name == OURS:
        rest_move = warm_median(runs, lambda: cpu_per_move(subject, 200, table="overRest"))
        figures["CPU of a REST move against a WebSocket move"] = rest_move / socket_move
    return figures


def crowd(subject, runs):
    few = warm_median(runs, lambda: cpu_per_move(subject, 200))
    return {"CPU per move with 2,000 games against 200": cpu_per_move(subject, 2000) / few}


def watch(subject, runs):
    viewers = 1002
    move = warm_median(runs, lambda: cpu_per_move(subject, 1, viewers=viewers))
    return {"Deliveries per CPU second, 1,000 spectators": viewers / move}


def sockets(subject, runs):
    games, viewers = 100, 100
    with subject.seated(1):
        before = subject.memory_bytes()
    with subject.seated(games, viewers):
        return {"KiB for each idle socket, at 10,000": (subject.memory_bytes() - before) / (games * viewers) / KIB}


def latency(subject, runs):
    games, moves, interval = 2000, 20, 2
    empty = subject.memory_bytes()
    with subject.seated(games, viewers=3, moves=moves, interval_ms=1000 * interval) as play:
        before = subject.cpu_seconds()
        cuts = statistics.quantiles(play(), n=100)
        share = (subject.cpu_seconds() - before) / (moves * interval)
        memory = subject.memory_bytes() - empty
    return {
        "Move to spectator at 1,000 moves a second, median, ms": cuts[49],
        "The same, 99th percentile, ms": cuts[98],
        "The same, % of a core": 100 * share,
        "The same, KiB for each game with its three sockets": memory / games / KIB,
    }


def idle(subject, runs):
    if subject.name != OURS:
        return {}
    seconds = 30
    with subject.seated(10_000, table="byCorrespondence"):
        before = subject.cpu_seconds()
        time.sleep(seconds)
        return {"% of a core with 10,000 games waiting for a move": 100 * (subject.cpu_seconds() - before) / seconds}


def rounds(subject, runs):
    memory = []
    for _ in range(10):
        with subject.seated(200) as play:
            play()
        subject.settle(games_ended=True)
        memory.append(subject.memory_bytes())
    return {
        "MiB after two rounds of 200 games": memory[1] / MIB,
        "After ten rounds, against that": memory[9] / memory[1],
    }


MEASURES = {measure.__name__: measure for measure in (play, watch, sockets, latency, crowd, idle, rounds)}
