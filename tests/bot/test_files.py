import pytest

from harness.club import Member, solution
from service.club.play import attempts
from service.club.play.attempts import State
from service.puzzles.sudoku.text import write_grid
from tests.support.chatting import as_rows, settle

STRANGER = "123456456123231564564231312645645312"


@pytest.fixture
def member(club, ada):
    return Member(club, "Ada", ada.id)


def as_csv(grid):
    return "\r\n".join(map(",".join, as_rows(grid).split()))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("grid.SDK", lambda _, grid: f"\ufeff#Dmine\r\n{as_rows(grid)}".encode()),
        ("grid.csv", lambda _, grid: as_csv(grid).encode("utf-16")),
        ("grid", lambda _, grid: f"Lösung\r\n{write_grid(grid)}".encode("cp1252")),
        ("both.csv", lambda clues, grid: f"puzzle,solution\n{clues},{grid}\n".encode()),
        ("list.sdm", lambda clues, grid: (f"{STRANGER}\n" * 500 + f"{grid}\n{clues}").encode()),
    ],
)
def test_a_file_is_read_like_a_message(ada, member, club, name, content):
    easy = member.start("easy")
    ada.send_document(name, content(easy.grid, solution(club, easy.puzzle.id)))
    assert "Solved" in ada.receive().text


def test_a_list_answers_each_puzzle_under_way(ada, member, club, telegram):
    started = [member.start("easy"), member.start("mini")]
    ada.send_document("all.sdm", "\n".join(solution(club, a.puzzle.id) for a in started).encode())
    settle(telegram, club)
    assert {attempts.look(club, member.id, each.id).state for each in started} == {State.SOLVED}


@pytest.mark.parametrize(
    ("content", "reply"),
    [
        (lambda clues: f"{STRANGER}\n{clues}".encode(), "none fills in a puzzle"),
        (lambda _: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0", "not plain text"),
        (lambda _: b"Dear diary", "no answer in that file"),
        (lambda clues: clues.encode() * 2000, "128 KB"),
    ],
)
def test_a_file_with_no_answer_says_why(ada, member, content, reply):
    ada.send_document("grid.txt", content(member.start("easy").grid))
    assert reply in ada.receive().text
