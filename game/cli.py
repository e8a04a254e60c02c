"""The command line: `python -m game ...`, or `second-helpings ...` once installed."""

import argparse
import io
import json
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from game import __version__
from game.catalog import GAMES, bots_of, record_from_json, replay, rules_of
from game.core import arena, limits
from game.core.errors import RecordError, require
from game.core.match import Match
from game.core.reader import games_in, read_json
from game.core.text import plain
from game.core.values import expect_one_of

REFUSED = 2  # the exit status for bad input
INTERRUPTED = 130

Report = tuple[dict[str, Any], list[str]]  # as JSON, and as lines for people


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # not every terminal can show every name
    try:
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except BrokenPipeError:  # as in `replay *.json | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (RecordError, OSError) as error:
        return _refuse(arguments.command, error)
    except KeyboardInterrupt:
        return INTERRUPTED
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="second-helpings", description="Two tabletop games.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(dest="command", required=True)

    def add(name: str, run: Callable[[argparse.Namespace], int], purpose: str) -> Any:
        command = commands.add_parser(name, help=purpose, description=purpose)
        command.set_defaults(run=run)
        return command

    replay = add("replay", _each_file(_standing), "check records, and say where each game stands")
    advise = add("advise", _each_file(_advice), "give the expert's move in each record")
    advise.add_argument("--seat", type=int, help="counted from 0 (default: the first to act)")
    for command in (replay, advise):
        command.add_argument("files", nargs="+", metavar="FILE")

    arena = add("arena", _arena, "play bots against each other, with seats rotated")
    arena.add_argument("game", choices=GAMES)
    arena.add_argument("bots", nargs="+", metavar="BOT", help="a level or baseline for each seat")
    arena.add_argument("--games", type=int, default=1200, help="default: %(default)s")
    arena.add_argument("--seed", type=int, default=0)
    arena.add_argument(
        "--option",
        type=_option,
        action="append",
        default=[],
        metavar="NAME[=NUMBER]",
        help="such as big_bite or turns=3; repeat it for more",
    )
    for command in (replay, advise, arena):
        command.add_argument("--json", action="store_true", help="print one JSON object a line")

    serve = add("serve", _serve, "serve the app, and print its address")
    serve.add_argument("--host", default="127.0.0.1", help="default: this machine only")
    serve.add_argument("--port", type=int, default=8000, help="default: %(default)s")
    serve.add_argument(
        "--advertise",
        default="",
        metavar="NAME",
        help="the host name for invitations, such as laptop.local (default: the network address)",
    )
    return parser


def _option(text: str) -> tuple[str, bool | int]:
    name, _, number = text.partition("=")
    if number and not number.isdecimal():
        raise argparse.ArgumentTypeError("give a name alone to switch it on, or NAME=NUMBER")
    return name, int(number) if number else True


def _each_file(
    report: Callable[[Match[Any, Any], argparse.Namespace], Report],
) -> Callable[[argparse.Namespace], int]:
    """A command that prints `report` for every game in the files that it is given."""

    def one_game(arguments: argparse.Namespace, game: object, name: str, **index: int) -> int:
        label = name + "".join(f"[{number}]" for number in index.values())
        try:
            fields, (headline, *details) = report(replay(record_from_json(game)), arguments)
        except RecordError as error:
            return _refuse(label, error)
        lines = [f"{plain(label)}: {headline}", *details]
        _show(arguments, ({"file": name, **index, **fields}, lines))
        return 0

    def one_file(arguments: argparse.Namespace, name: str) -> int:
        try:
            with Path(name).open("rb") as file:
                content = read_json(file.read(limits.FILE_BYTES + 1))
            games = games_in(content)
        except (RecordError, OSError) as error:
            return _refuse(name, error)
        if games is None:
            return one_game(arguments, content, name)
        if not games:
            print(f"{plain(name)}: holds no games", file=sys.stderr)
        return max([0, *(one_game(arguments, game, name, index=n) for n, game in enumerate(games))])

    return lambda arguments: max(one_file(arguments, name) for name in arguments.files)


def _standing(match: Match[Any, Any], _arguments: argparse.Namespace) -> Report:
    names, outcome = match.names, match.state.outcome
    if outcome:
        winners = " and ".join(names[seat] for seat in outcome.winners) or "nobody"
        headline = f"won by {winners} ({outcome.reason})"
    else:
        headline = f"unfinished after move {len(match.record.moves)}"
    seats = [
        f"  {seat} {name}: {match.rules.describe_seat(match.state, seat)}"
        for seat, name in enumerate(names)
    ]
    return match.summary(), [headline, *seats]


def _advice(match: Match[Any, Any], arguments: argparse.Namespace) -> Report:
    actors = match.state.actors
    require(not match.over, "the game is over, so there is no move to advise")
    require(actors, "chance moves next, so there is no move to advise")
    seat = actors[0] if arguments.seat is None else arguments.seat
    require(seat in actors, f"seat {seat} is not to act; try --seat {actors[0]}")
    move, figures = bots_of(match.record.game).advise(match.rules.view(match.state, seat))
    best = match.rules.write_move(move)
    lines = [f"{match.names[seat]} should play {json.dumps(best)}"]
    lines += [f"  {name}: {_readable(value)}" for name, value in figures.items()]
    return {"seat": seat, "best": best, **figures}, lines


def _readable(value: object) -> object:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return round(value, 4) if isinstance(value, float) else value


def _arena(arguments: argparse.Namespace) -> int:
    bots, line_up, games = bots_of(arguments.game), arguments.bots, arguments.games
    for strategy in line_up:
        expect_one_of(strategy, bots.strategies, f"bot (choose from {', '.join(bots.strategies)}):")
    require(games >= 2, "an interval needs at least 2 games")
    rules, options = rules_of(arguments.game), dict(arguments.option)
    win_rates, marks = arena.play_games(rules, bots, options, line_up, games, arguments.seed)
    par = 1 / len(line_up)
    lines = [
        f"{games} games, seed {arguments.seed}; par is {par:.1%} a seat; 95% intervals",
        *(f"  {bot}: {e.mean:.1%} ({e.low:.1%} to {e.high:.1%})" for bot, e in win_rates.items()),
        *(f"  {unit}: {e.mean:.2f} ({e.low:.2f} to {e.high:.2f})" for unit, e in marks.items()),
    ]
    fields = {
        "games": games,
        "par": par,
        "win_rates": {bot: rate._asdict() for bot, rate in win_rates.items()},
        **{unit: mark._asdict() for unit, mark in marks.items()},
    }
    _show(arguments, (fields, lines))
    return 0


def _serve(arguments: argparse.Namespace) -> int:
    from game.serve.server import serve

    require(0 <= arguments.port <= 65535, "a port is a number from 0 to 65535")
    serve(arguments.host, arguments.port, arguments.advertise)
    return 0


def _show(arguments: argparse.Namespace, report: Report) -> None:
    fields, lines = report
    print(json.dumps(fields) if arguments.json else "\n".join(lines))


def _refuse(subject: str, error: RecordError | OSError) -> int:
    """Print the error on one line, and return the exit status for bad input."""
    cause = error.strerror if isinstance(error, OSError) and error.strerror else error
    print(plain(f"{subject}: {cause}"), file=sys.stderr)
    return REFUSED
