import click
import msgspec

from tractor_desktop.lab.bench import BenchFigures, measure

_SECONDS_A_FIGURE = 2.0


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
def command(as_json: bool) -> None:
    """Measure the engine and each player, in processor time on one core."""
    click.echo("Measuring the engine and each player...", err=True)
    figures = measure(_SECONDS_A_FIGURE)
    click.echo(msgspec.json.encode(figures) if as_json else describe(figures))


def describe(figures: BenchFigures) -> str:
    engine = figures.engine
    lines = [
        f"engine: {engine.rounds_per_second:.0f} rounds a second; judges a pair in"
        f" {engine.pair_seconds * 1000:.3f} ms"
        f" and a 20-card throw in {engine.long_throw_seconds * 1000:.3f} ms"
    ]
    lines += [
        f"{name}: {player.rounds_per_second:.2f} rounds a second;"
        f" {player.cpu_per_play * 1000:.2f} ms a play;"
        f" slowest decision {player.slowest_decision * 1000:.1f} ms"
        for name, player in figures.players.items()
    ]
    if figures.playouts_per_second is None:
        lines.append("simulator: not available in this installation")
    else:
        lines.append(f"simulator: {figures.playouts_per_second:.0f} whole playouts a second")
    return "\n".join(lines)
