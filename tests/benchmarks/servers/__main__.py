"""The same loads on our server, boardgame.io and Colyseus, one after another on loopback. Prints a Markdown table."""

import argparse
import sys
from collections import defaultdict

from api.startup import raise_open_file_limit
from tests.benchmarks.servers.measures import MEASURES
from tests.benchmarks.servers.rig import OURS, PEERS, started

TITLES = {OURS: "This server", "boardgame": "boardgame.io", "colyseus": "Colyseus"}


def shown(figure):
    if figure is None:
        return ""
    return f"{figure:,.0f}" if figure >= 100 else f"{figure:.1f}" if figure >= 10 else f"{figure:.2f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--servers", nargs="+", choices=TITLES, default=[OURS, *PEERS])
    parser.add_argument("--measures", nargs="+", choices=MEASURES, default=list(MEASURES))
    parser.add_argument("--runs", type=int, default=3, choices=range(1, 10), help="rates are the median of this many")
    options = parser.parse_args()
    raise_open_file_limit()
    rows = defaultdict(dict)
    for measure in options.measures:
        for server in options.servers:
            with started(server) as subject:
                subject.settle()
                for row, figure in MEASURES[measure](subject, options.runs).items():
                    rows[row][server] = figure
                    print(f"{TITLES[server]}: {row}: {shown(figure)}", file=sys.stderr)
    print("| Measure |", " | ".join(TITLES[server] for server in options.servers), "|")
    print("|---|" + "---:|" * len(options.servers))
    for row, figures in rows.items():
        print(f"| {row} |", " | ".join(shown(figures.get(server)) for server in options.servers), "|")


main()
