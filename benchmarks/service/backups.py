"""Back up while people play, and restore into each engine."""

from collections import Counter
from contextlib import closing, contextmanager
from dataclasses import replace

from sqlalchemy import select

from harness.databases import empty_database
from harness.service.audit import catch_up, changed_by_a_rebuild, stored_results
from harness.service.load import under_load
from harness.service.organising import Organiser
from harness.service.rig import ENGINES
from harness.serving import Installation
from service.club.progress import period_boards, puzzle_boards
from service.db.database import Database
from service.db.schema import METADATA

WHOLE_PAGE = 100


def back_up_and_restore(rig, random, solves):
    """A backup under load has no still original to be compared with, so one at rest follows."""
    organiser = Organiser(rig)
    serve, folder = rig.installation.serve(), rig.installation.folder
    with under_load(rig, random, organiser=organiser) as load:
        load.wait_for_solves(solves)
        before = Counter(set(load.receipts))
        _run(rig.installation, "backup", folder / "busy")
        meanwhile = len(set(load.receipts)) - len(before)
    serve.terminate()
    serve.wait()

    flaws, after, original = Counter(), stored_results(rig.club), _contents(rig.club, load)
    _run(rig.installation, "backup", folder / "still")
    copies = []
    for engine in ENGINES:
        with _restored(rig, folder / "busy", engine) as club:
            copies.append(_contents(club, load))
            results = stored_results(club)
            flaws["results missing"] += (before - results).total()
            flaws["results made up"] += (results - after).total()
            catch_up(club)
            flaws["derived rows wrong"] += changed_by_a_rebuild(club)
        with _restored(rig, folder / "still", engine) as club:
            flaws.update(_differences(original, _contents(club, load)))
    flaws.update(_differences(*copies))
    rows = sum(len(original[table]) for table in METADATA.tables)
    return (
        f"{len(before):,} web solves before the backup and {meanwhile} during it, {rows:,} rows "
        f"at the end: {dict(+flaws) or 'the same rows and boards in both engines'}"
    )


def _run(installation, command, file):
    assert installation.start(command, file).wait() == 0, installation.log


@contextmanager
def _restored(rig, file, engine):
    folder = file.with_name(f"{file.name}-in-{engine}")
    folder.mkdir()
    with empty_database(engine, folder) as url:
        installation = Installation(folder)
        installation.configure(database_url=url.render_as_string(hide_password=False))
        _run(installation, "restore", file)
        with closing(Database(url)) as database:
            yield replace(rig.club, database=database)


def _contents(club, load):
    with club.database.read() as session:
        contents = {
            name: Counter(map(repr, session.execute(select(table))))
            for name, table in METADATA.tables.items()
        }
    for id_ in load.all_ids:
        board = puzzle_boards.board(club, id_, None, WHOLE_PAGE)
        contents[f"board {id_}"] = board.total, board.entries
    for period in period_boards.Period:
        contents[f"board {period}"] = period_boards.board(club, period, None, WHOLE_PAGE)
    return contents


def _differences(one, other):
    return [f"{name} differs" for name in one if one[name] != other[name]]
