"""The benchmark's options. The table goes to stdout, and progress to stderr."""

from pathlib import Path
from tempfile import TemporaryDirectory

import click

from .campaigns import LARGE_ORDERS, Sample
from .jobs import busy_site
from .measuring import medians
from .report import report
from .rows import rows


def _chosen(every, only, skip, quick):
    names = [row.name for row in every]
    for start in (*only, *skip):
        if not any(name.startswith(start) for name in names):
            raise click.UsageError(f"No row starts with {start}. The rows: {', '.join(names)}.")
    wanted = (row for row in every if row.name.startswith(only or ""))
    return [row for row in wanted if not row.name.startswith(skip) and not (quick and row.is_slow)]


@click.command(context_settings={"show_default": True})
@click.argument("only", metavar="[ROW]...", nargs=-1)
@click.option(
    "--scale",
    type=click.FloatRange(0.02, 1),
    default=1.0,
    help="Each campaign's share of its full size, such as 100,000 orders and 1,200 months.",
)
@click.option(
    "--data",
    type=click.Path(file_okay=False, resolve_path=True, path_type=Path),
    help="A folder that keeps the generated campaigns between runs. Empty it after a change to "
    "the generator.",
)
@click.option(
    "--build",
    is_flag=True,
    help="Measure nothing: make the campaigns that --data lacks, and renew the others' snapshots. "
    "Do so again after a game's version has risen.",
)
@click.option("--skip", metavar="ROW", multiple=True, help="Leave out the rows that start so.")
@click.option("--quick", is_flag=True, help="Leave out the slow rows.")
@click.option("--list", "list_", is_flag=True, help="Measure nothing: name the rows.")
@click.option("--repeats", type=click.IntRange(1), default=21, help="Runs of each quick job.")
@click.option(
    "--slow-repeats",
    type=click.IntRange(1),
    default=3,
    help="Runs of each slow job, such as one that goes through a whole campaign.",
)
def bench(only, scale, data, build, skip, quick, list_, repeats, slow_repeats):
    """Measure every row, or those whose names start with a ROW."""
    if build and not data:
        raise click.UsageError("--build needs --data, to keep what it makes.")
    with TemporaryDirectory() as temporary:
        folder = data or Path(temporary)
        folder.mkdir(parents=True, exist_ok=True)
        large = Sample(folder, round(LARGE_ORDERS * scale))
        chosen = _chosen(rows(folder, large, scale), only, skip, quick)
        if list_:
            for row in chosen:
                click.echo(f"{row.name:20}{'slow' if row.is_slow else '':6}{row.work}")
            return
        jobs = dict.fromkeys(j for row in chosen if not row.obstacle for j in (row.job, row.base))
        if build:
            for sample in {job.sample for job in jobs if job.sample}:
                sample.renew_snapshots()
        for job in jobs:
            job.prepare()
        if not build:
            taken = medians(list(jobs), folder, repeats, slow_repeats)
            click.echo(report(chosen, taken, large, repeats, slow_repeats))
            if not quick and any(row.name == "site" for row in chosen):
                click.echo(busy_site(large, Path(temporary)))


if __name__ == "__main__":
    bench(prog_name="python -m tests.bench")
