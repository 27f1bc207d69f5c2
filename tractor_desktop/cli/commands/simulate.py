import time
from pathlib import Path

import click
from tqdm import tqdm

from tractor_desktop.ai.player import derive_seed
from tractor_desktop.ai.roster import PlayerUnavailableError, load_player
from tractor_desktop.ai.selfplay import play_match
from tractor_desktop.cli.failures import BadInputError
from tractor_desktop.cli.folders import out_option
from tractor_desktop.cli.options import rules_option, seed_option
from tractor_desktop.engine.record import MatchRecord, Participant
from tractor_desktop.engine.rules import Rules, write_rules
from tractor_desktop.engine.seats import SEATS
from tractor_desktop.store.record_writer import save_record


@click.command()
@click.option("--matches", required=True, type=click.IntRange(min=1), help="How many to play.")
@out_option
@rules_option
@seed_option
@click.option("--player", default="club", show_default=True, help="Who takes all four seats.")
def command(matches: int, out: Path, rules: Rules, seed: int, player: str) -> None:
    """Play whole matches between computer players and write one record each."""
    try:
        players = [load_player(player)] * len(SEATS)
    except PlayerUnavailableError as error:
        raise BadInputError(str(error)) from None
    participants = tuple(Participant(seat.name.title(), player) for seat in SEATS)
    out.mkdir(parents=True, exist_ok=True)
    # Runs that differ in anything can then share a folder.
    run = f"{derive_seed(write_rules(rules), seed, player):016x}"[-8:]
    rounds, start = 0, time.perf_counter()
    for number in tqdm(range(1, matches + 1), unit="match", leave=False, disable=None):
        played = play_match(rules, players, derive_seed(seed, number))
        record = MatchRecord.of(rules, participants, played)
        path = out / f"match-{run}-{number:04}.json"
        save_record(record, path)
        tqdm.write(click.format_filename(path))
        rounds += len(record.rounds)
    rate = rounds / (time.perf_counter() - start)
    click.echo(f"{matches} match(es), {rounds} rounds, {rate:.1f} rounds a second", err=True)
