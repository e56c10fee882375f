from harness.club import Member, puzzle_id
from service.club.leagues import group_ranks, groups, leagues


def test_a_result_ranks_among_each_groups_solvers(club):
    ada, bo, cy, hasty, idle = (Member(club, name) for name in ("Ada", "Bo", "Cy", "Ha", "Id"))
    for member, seconds in ((ada, 40), (bo, 30), (cy, 20), (hasty, 0)):
        member.solve("mini", seconds)
    for chat_id, title, members in ((-1, "Pair", [ada]), (-2, "Class", [ada, bo, hasty, idle])):
        group = groups.register(club, chat_id, title, None)
        for member in members:
            groups.join(club, group, member.id)
    leagues.create(club, ada.id, "No group")
    mini = puzzle_id(club, "mini")
    assert group_ranks.on_puzzle(club, ada.id, mini) == (("Class", 2, 2), ("Pair", 1, 1))
    assert group_ranks.on_puzzle(club, bo.id, mini) == (("Class", 1, 2),)
    for without in (cy, hasty, idle):
        assert group_ranks.on_puzzle(club, without.id, mini) == ()
