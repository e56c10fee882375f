"""`/club`, and the name and welcome on all that the bot shows."""

from io import BytesIO

import pytest
from pypdf import PdfReader

from service.club.admin import club_name
from service.club.core import identity
from service.club.core.identity import Identity
from tests.support.chatting import labels, press, settle, solved
from tests.support.club_names import AWKWARD_NAMES
from tests.support.grouping import tick


def test_an_admin_names_the_club_and_resets_it(telegram, club, admin):
    assert "It has no welcome" in admin.ask("/club").text
    admin.ask("/club Name: Night  Owls")
    state = admin.ask("/club 欢迎语：Pencils\nready!")
    assert identity.current(club) == Identity("Night Owls", "Pencils ready!")
    assert state.buttons[1].copy_text == "/club welcome Pencils ready!"
    admin.ask("/club welcome off")
    assert identity.current(club) == Identity("Night Owls")
    for expected in ("Night Owls", "puzzleday"):
        admin.tap(state, "Reset both")
        settle(telegram, club)
        assert identity.current(club).name == expected


@pytest.mark.parametrize(
    ("words", "named"), [("Owls", "Owls"), ("reset name", "name"), ("names A", "names A")]
)
def test_words_that_are_not_understood_are_named_and_change_nothing(club, admin, words, named):
    before = club_name.change(club, "root", "Larks", "Hello")
    assert f"did not understand “{named}”" in admin.ask(f"/club {words}").text
    assert "Larks" in admin.ask("/club name").text
    assert identity.fresh(club) == before


def test_others_cannot_rename_it(club, ada):
    assert "Only an admin" in ada.ask("/club name Mine").text
    assert identity.fresh(club) == Identity()


def test_a_club_with_no_name_looks_as_it_did(ada):
    assert ada.ask("/start").text.startswith("Welcome to puzzleday!\nEveryone here")
    assert ada.ask("/today").text.startswith("🧩 Puzzles for")


@pytest.mark.parametrize("name", [AWKWARD_NAMES[each] for each in ("markup", "arabic")])
def test_every_card_bears_them_as_typed(club, clock, ada, name):
    club_name.change(club, "root", name, "<i>Hi</i> & {welcome}")
    assert ada.ask("/start").text.startswith(f"Welcome to {name}!\n<i>Hi</i> & {{welcome}}\n")
    ada.ask("/subscribe 12:00"), tick(club)
    for card in (ada.receive(), ada.ask("/today"), ada.ask("/play")):
        assert card.text.startswith(f"{name}\n<i>Hi</i> & {{welcome}}\n\n🧩")
    board = ada.ask("/play mini")
    clock.advance(minutes=2)
    assert f"{name} Mini" in press(ada, ada.ask(solved(board)), "A card to forward").text


def test_the_finish_card_and_the_pdf_follow_the_name(club, clock, ada):
    board = ada.ask("/play mini")
    clock.advance(minutes=2)
    finish, pictures = ada.ask(solved(board)), set()
    for name in ("Owls", "Larks"):
        club_name.change(club, "root", name)
        pictures.add(press(ada, finish, "A card to forward").photo)
        pdf = ada.ask("/print mini").content.file.content
        assert name in PdfReader(BytesIO(pdf)).pages[0].extract_text()
    assert len(pictures) == 2


def test_a_groups_picture_is_uploaded_anew_for_a_new_name(telegram, club, ada):
    group, pictures = telegram.group("Us", admins=[ada]), []
    group.receive()
    for name in ("", "Owls", "Larks", "Owls"):
        club_name.change(club, "root", name)
        group.send(ada, f"/today@{telegram.username}")
        post = group.receive()
        assert post.text.startswith(name or "🧩")
        assert "▶️ Mini" in labels(post)
        pictures.append(post.photo)
    assert (len(set(pictures)), pictures[1]) == (3, pictures[3])


def test_an_invitation_says_which_club_it_is_to(admin):
    admin.ask("/club name Tuesday <Sudoku>"), admin.ask("/invite 30")
    assert admin.receive().text.startswith("Tuesday <Sudoku>\n\n🧩 You are invited")
