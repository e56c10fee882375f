from datetime import timedelta

import pytest

from harness.club import Member, at_once, count, do_chores, next_day, puzzle_id, run_scheduler
from service.club.account import personal_data
from service.club.admin.regenerate import OwnGrid, regenerate
from service.club.calendar.tables import OwnPuzzleRow
from service.club.core import admin_log
from service.club.core.errors import Conflict, Invalid, NotFound
from service.club.imports import importing, reading, reports, waiting
from service.club.imports.tables import EntryRow
from service.club.play import attempts, practice
from service.club.progress.standing import Standing
from service.club.specials import publishing
from service.club.upkeep import pruning
from service.text.languages import translations
from tests.support import own_puzzles as given
from tests.support.administering import logged
from tests.support.joining import join
from tests.support.own_puzzles import TOMORROW, bring, coming, grids, words_of


def test_they_become_the_dailies_of_their_levels_from_tomorrow_in_order(club):
    run_scheduler(club)
    today, generated = puzzle_id(club), coming(club, "easy")
    (first, second), [mini] = grids("easy", 2), grids("mini", 1)
    report = bring(club, first, mini, second)
    assert coming(club, "easy") == (first, second, *generated[2:])
    assert coming(club, "mini", 1) == (mini,)
    assert puzzle_id(club) == today
    assert [each.puzzle.date for each in report.accepted] == [
        TOMORROW,
        TOMORROW,
        TOMORROW + timedelta(1),
    ]
    assert logged(club) == [("cli:root", "import", "")]
    assert admin_log.page(club).entries[0].details == "#1, for the dailies: 3 read"


def test_those_beyond_the_week_come_on_the_days_that_were_foretold(empty_club):
    club, own = empty_club, grids("easy", 10)
    report = bring(club, *own)
    assert [each.puzzle.date for each in report.accepted] == [
        TOMORROW + timedelta(ahead) for ahead in range(10)
    ]
    for _ in range(4):
        run_scheduler(club)
        club.now.advance(days=1)
    assert coming(club, "easy", 10) == own
    assert coming(club, "easy", 1, TOMORROW - timedelta(1))[0] not in (None, *own)


def test_each_refusal_names_its_line_and_cause_and_stops_no_other(club, ada):
    daily, seen = ada.start().grid, practice.start(club, ada.id, "easy").attempt.grid
    broken = (given.TWO_SOLUTIONS, given.IMPOSSIBLE, given.EASY[1:], given.TOO_HARD)
    report = bring(club, "Our puzzles", "", given.EASY, *broken, daily, seen, given.EASY)
    assert words_of(report.accepted) == ["Line 3: Easy, rated 1.2, on 2027-01-16"]
    causes = ("two solutions", "no solution", "80", "harder", "Easy of 2027-01-15", "practice")
    for line, (refused, cause) in enumerate(
        zip(report.refused, (*causes, "on line 3"), strict=True), 4
    ):
        assert refused.line == line
        assert cause in str(refused.reason)
        assert cause == "80" or cause not in refused.reason.say(translations("zh-Hant"))


def test_importing_twice_or_at_once_is_importing_once(club, monkeypatch):
    monkeypatch.setattr(importing, "PUZZLES_A_STEP", 3)
    own = grids("easy", 10)
    import_id = reading.read(club, "\n".join(own), "root", request="message 1")
    assert reading.read(club, "\n".join(own), "root", request="message 1") == import_id
    at_once(3, lambda: list(importing.to_the_end(club, import_id)))
    assert reports.report(club, import_id).tally == reports.Tally(10, 0, 0)
    assert bring(club, *own).tally == reports.Tally(0, 10, 0)
    assert (count(club, OwnPuzzleRow), coming(club, "easy")) == (10, own[:7])


def test_a_level_that_no_day_offers_waits(club):
    [hard] = bring(club, *grids("hard", 1)).accepted
    assert "waits until a day offers" in str(hard.in_words)
    run_scheduler(club)
    assert coming(club, "hard") == (None,) * 7


def test_the_importer_plays_for_the_streak_but_not_for_a_rank(club, ada, bo):
    bring(club, given.EASY, player_id=ada.id)
    next_day(club)
    assert (ada.solve().standing, bo.solve().standing) == (Standing.UNRANKED, Standing.RANKED)
    assert ada.profile.streak.current == 1


def test_having_seen_them_follows_a_join_in_mid_import(club, ada):
    guest = Member(club, None)
    import_id = reading.read(club, given.EASY, "root", guest.id)
    join(ada, guest)
    importing.advance(club, import_id)
    next_day(club)
    assert ada.solve().standing is Standing.UNRANKED


def test_the_puzzles_outlast_their_importer_their_report_and_pruning(club, ada):
    bring(club, *grids("hard", 2), player_id=ada.id)
    bring(club, *grids("medium", 1))
    personal_data.delete_account(club, ada.id)
    club.now.advance(days=100)
    do_chores(reading, club), do_chores(pruning, club)
    assert (len(waiting.everything(club)), count(club, EntryRow)) == (3, 0)


def test_no_player_can_start_one_that_waits(club, ada):
    for each in bring(club, given.EASY, *grids("hard", 1)).accepted:
        with pytest.raises(NotFound):
            attempts.start(club, ada.id, each.puzzle.id)


def test_a_special_takes_what_no_daily_can_and_is_made_once(club, ada):
    import_id = reading.read(club, f"{given.TOO_HARD}\n{given.IMPOSSIBLE}", "root", ada.id)
    for _ in range(2):
        importing.make_special(club, import_id, publishing.plan(club, "Cup", days=2))
    report = reports.report(club, import_id)
    assert (report.special.last_day, report.tally) == (TOMORROW, reports.Tally(1, 1, 0))
    assert words_of(report.accepted) == ["Line 1: Expert, harder than the hints can teach"]
    assert "the special “Cup”" in str(bring(club, given.TOO_HARD).refused[0].reason)
    assert not attempts.start(club, ada.id, report.accepted[0].puzzle.id).attempt.rules.ranks


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (" \n", "nothing to import"),
        (b"\0\1\2", "not plain text"),
        (f"{given.EASY}\n" * (reading.MOST_PUZZLES + 1), "at most 2000"),
        ("x" * (reading.LARGEST_FILE + 1), "1024 KB"),
    ],
    ids=["empty", "binary", "too many", "too large"],
)
def test_a_file_that_cannot_be_taken_leaves_nothing(club, source, cause):
    with pytest.raises(Invalid, match=cause):
        reading.read(club, source, "root")
    assert count(club, EntryRow) == 0


def test_regenerating_with_a_grid_uses_it_and_it_stays_on_its_day(club, ada):
    run_scheduler(club)
    *own, pinned = grids("easy", 3)
    day_after = puzzle_id(club, "easy", TOMORROW + timedelta(1))
    done = regenerate(club, day_after, "root", grid=OwnGrid(pinned, ada.id))
    bring(club, *own)
    assert (coming(club, "easy", 3), done.remark) == ((own[0], pinned, own[1]), None)
    next_day(club), next_day(club)
    assert ada.solve().standing is Standing.UNRANKED


def test_a_grid_of_another_grade_is_used_and_said_to_be_so(club):
    done = regenerate(club, puzzle_id(club), "root", grid=OwnGrid(*grids("hard", 1)))
    assert "grades as Hard" in str(done.remark)
    assert (done.puzzle.id, done.puzzle.level.name) == (puzzle_id(club), "easy")


def test_a_grid_that_will_not_do_changes_nothing(club):
    bring(club, given.EASY)
    before = puzzle_id(club)
    for source, cause in {
        given.TWO_SOLUTIONS: "two solutions",
        given.EASY: "Already used",
        given.TOO_HARD: "harder than Expert",
        grids("mini", 1)[0]: "cannot stand for Easy",
        "\n".join(grids("easy", 2)): "2 puzzles",
    }.items():
        with pytest.raises((Invalid, Conflict), match=cause):
            regenerate(club, before, "root", grid=OwnGrid(source))
    assert puzzle_id(club) == before


def test_the_organiser_is_told_of_a_grid_that_was_turned(club):
    tall, wide = "36.....2.31...24....42...35.2.....56", *grids("mini", 1)
    said = words_of(bring(club, tall, wide).accepted)
    assert ["rows and columns swapped" in each for each in said] == [True, False]
