from tests.support import own_puzzles as given
from tests.support.own_puzzles import grids


def test_a_file_becomes_dailies_or_a_special_of_a_club_that_has_never_run(installation, tmp_path):
    def run(text, *arguments):
        (tmp_path / "ours.txt").write_text(text)
        return installation.run(*arguments, str(tmp_path / "ours.txt"))

    installation.run("migrate")
    dailies = run(f"{given.EASY}\n{given.TWO_SOLUTIONS}\n", "import")
    assert dailies.returncode == 0
    accepted, refused, tally = dailies.stdout.splitlines()
    assert accepted.startswith("Line 1: Easy, rated 1.2, on ")
    assert refused.startswith("Line 2: It has at least two solutions")
    assert tally == "Accepted: 1. Refused: 1."

    again = run(given.EASY, "import", "--special", "Cup")
    assert (again.returncode, "Already used" in again.stdout) == (1, True)
    special = run(given.TOO_HARD, "import", "--special", "Cup", "--on", "tomorrow", "--days", "2")
    assert "The special is open from" in special.stdout
    assert run(given.EASY, "import", "--days", "2").returncode == 2
    replaced = run(*grids("hard", 1), "regenerate", "tomorrow", "easy", "--grid")
    assert "grades as Hard" in replaced.stdout
