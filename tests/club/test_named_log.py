from harness.club import ADMIN_ID, Member
from service.club.account import linking, personal_data
from service.club.admin import named_log, rulings
from service.club.admin.moderation import moderate
from service.club.leagues import groups
from service.club.membership import approvals


def named(club):
    return [each.player and each.player.name for each in named_log.page(club).entries]


def test_an_entry_follows_its_player_through_renaming_joins_and_deletion(club, ada, bo):
    attempt = ada.start()
    ada.finish(attempt)
    rulings.void(club, attempt.id, "root", "too fast")
    moderate(club, ada.id, "root", "rude", name=f"player {bo.id}")
    assert named(club) == [f"player {bo.id}"] * 2
    kept = ada
    for owner in (Member(club, "Cy"), Member(club, "Di", 77)):
        kept = linking.use_link(club, linking.new_link(club, owner.id), kept.id).player
    assert named(club) == ["Di", "Di"]
    personal_data.delete_account(club, kept.id)
    assert named(club) == [None, None]


def test_a_title_names_nobody_and_an_admin_in_telegram_is_named(club, ada):
    Member(club, "Root", ADMIN_ID)
    group = groups.register(club, -5, f"Fans of player {ada.id}", None)
    approvals.decide(club, f"telegram:{ADMIN_ID}", group.id, True)
    [entry] = named_log.page(club).entries
    assert (entry.player, entry.admin_player.name) == (None, "Root")
