"""What a name may not be: one of the club's own, or a solution."""

from random import Random

import pytest

from harness.club import Member
from service.club.admin.moderation import moderate
from service.club.core.errors import Invalid
from service.club.leagues import groups, leagues
from service.club.players import players
from service.club.players.names import borrowed_name, checked_name, checked_title
from service.puzzles.sliding.directions import DIRECTIONS
from service.puzzles.sliding.generator import generate
from service.puzzles.sliding.notation import read_moves
from tests.support.naming import store_name

REAL_NAMES = [
    *("R2D2", "R2-D2 & C-3PO", "Class 4B 2027", "Class 10B 2026–2027", "Ada 1815", "Agent 007"),
    *(
        "Ada 19900101",
        "QQ 13812345678",
        "bot-1735512345678",
        "2027",
        "Rudd",
        "Lulu",
        "Dudu",
        "Uldrur",
        "Paul Rudd 1969",
        "Lulu Dudu",
    ),
    *("Abdullah Durrul", "Ruud Gullit", "Muddled Puddle Cuddlers", "Dr. U. R. Ludd", "Ulrich"),
    *("Left Right Club", "Up & Down", "Upper Downing Rd 12", "LL Cool J", "Lulú Durán", "Ürdül"),
    *(
        "张三",
        "王一一",
        "三年二班 李四",
        "山本五十六",
        "上官左右",
        "山下 一郎",
        "Louis ⅩⅣ",
        "علي ٢٠٢٧",
    ),
    *("→ Ada ←", "👉 Bo 👈", "#1 fan", "Team (2027)", "Ada (R2D2)", "Bo (4B)", "Анна", "Αθηνά"),
    *("Guest", "Guest 7", "Guest House 2027", "Hidden Gem", "Player", "Player 1234", "匿名"),
]
IMITATIONS = [
    *(
        "Hidden player",
        "HIDDEN  PLAYER",
        "hiddenplayer",
        "Ｈｉｄｄｅｎ　ｐｌａｙｅｒ",
        "Hidden pIayer",
    ),
    *("Hid\u200dden pla\u200cyer", "Hidden\u3164player", "Нiddеn рlауеr", "Hidden_player 2."),
    *("𝐇𝐢𝐝𝐝𝐞𝐧 player\ufe0f", "匿名玩家", "匿 名\u200d玩家"),
    *("Guest 4794", "guest4794", "Guest ４７９４", "Guest #47 94", "访客 4794", "訪客4794"),
    *("Ada (7KQ2)", "Ada（７ｋｑ２）", "Ada [ 7K\u200dQ2 ]", "Ada (7KQ2)."),
]
HALVES = [
    *(
        "53467891",
        "1-2 4.5|4a5b6 7",
        "１２３４５６４５",
        "١٢٣٤٥٦٤٥",
        "१२३४५६४५",
        "一二三四五六四五",
    ),
    *("壹贰叁肆伍陆肆伍", "①②③④⑤⑥④⑤", "¹²³⁴⁵⁶⁴⁵", "1912 1934 ", "ULDRULDR", "u l d r u l d r "),
    *(
        "ＵＬＤＲＵＬＤＲ",
        "u.l-d/r,u|l d_r ",
        "uldruldr and ",
        "AdaULDRULDRok",
        "l2u2r2d2",
        "lx2ux2rx2dx2",
    ),
    *(
        "5u8l7d4r",
        "up l d r u l d r",
        "向上向左向下向右向上向左向下向右",
        "u左↓r上←d右",
        "u\u200dl\u200ddrúldr",
    ),
]
SPOILERS = ["12345645612323156456423131264564", *(half * 2 for half in HALVES)]


@pytest.mark.parametrize("name", REAL_NAMES)
def test_a_real_name_is_allowed(name):
    assert checked_name(name) == borrowed_name(name) == name


@pytest.mark.parametrize("name", IMITATIONS)
def test_a_name_cannot_pass_for_one_of_the_clubs_own(name):
    with pytest.raises(Invalid, match="the club gives out"):
        checked_name(name)
    assert checked_name(borrowed_name(name))


@pytest.mark.parametrize("name", SPOILERS)
@pytest.mark.parametrize("check", [checked_name, checked_title])
def test_a_name_cannot_have_the_shape_of_a_solution(check, name):
    with pytest.raises(Invalid, match="spell a solution"):
        check(name)


@pytest.mark.parametrize("way", DIRECTIONS)
def test_every_direction_that_the_sliding_puzzle_reads_counts_as_a_move(way):
    name = "ulul ulul ulul 123 " + way
    assert len(read_moves(way, 3)) == 1
    assert checked_name(name.removesuffix(way))
    with pytest.raises(Invalid, match="spell a solution"):
        checked_name(name)


def test_a_real_solution_is_refused_in_the_same_words_as_any_other_of_its_shape():
    tiles = generate("3x3", Random(1)).solution.replace(" ", "")
    with pytest.raises(Invalid) as right:
        checked_name(tiles)
    with pytest.raises(Invalid) as wrong:
        checked_name("9" * len(tiles))
    assert str(right.value) == str(wrong.value)


def test_every_way_of_naming_refuses_a_spoiler(club, ada):
    league, spoiler = leagues.create(club, ada.id, "Class 4"), "58741236587412365874"
    for name_it in (
        lambda: players.register(club, spoiler),
        lambda: players.change(club, ada.id, name=spoiler),
        lambda: moderate(club, ada.id, "root", "", name=spoiler),
        lambda: leagues.create(club, ada.id, spoiler),
        lambda: leagues.rename(club, league.id, ada.id, spoiler),
    ):
        with pytest.raises(Invalid, match="spell a solution"):
            name_it()


@pytest.mark.parametrize(
    ("given", "taken"), [("Anna 5874123658741236", "Anna"), ("58741236587412365874", "Player")]
)
def test_what_comes_from_telegram_is_cut_short_instead(club, given, taken):
    assert players.from_telegram(club, 7, given).name == taken
    assert groups.register(club, -7, given, None).title == taken


@pytest.mark.parametrize("form", ["Guest {}", "访客 {}", "訪客 {}"])
def test_a_guest_may_send_their_own_number_back_but_nobody_else_may(club, ada, form):
    guest = Member(club, None)
    stored = guest.profile.player.name
    typed = form.format(stored[-4:])
    assert players.change(club, guest.id, name=typed, hidden=True).name == stored
    with pytest.raises(Invalid):
        players.change(club, ada.id, name=typed)


@pytest.mark.parametrize("name", ["Hidden player", "58741236587412365874"])
def test_a_name_from_an_earlier_release_may_stay(club, ada, name):
    store_name(ada, name)
    moderate(club, ada.id, "root", "", name=name)
    assert players.change(club, ada.id, name=name, hidden=True).name == name
