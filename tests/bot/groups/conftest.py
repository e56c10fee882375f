import pytest

from tests.support.chatting import settle
from tests.support.grouping import tick


@pytest.fixture
def bo(telegram):
    return telegram.user("B_o")


@pytest.fixture
def group(telegram, ada, bo, request):
    group = telegram.group("<Club>", admins=[ada], members=[bo], **getattr(request, "param", {}))
    assert "An admin can begin" in group.receive().text
    return group


@pytest.fixture
def say(telegram, group, club):
    def say(user, command, **where):
        name, _, arguments = command.partition(" ")
        group.send(user, f"{name}@{telegram.username} {arguments}".strip(), **where)
        settle(telegram, club)
        return group.receive()

    return say


@pytest.fixture
def tap(telegram, club):
    def tap(user, message, label):
        toast = user.tap(message, label)
        settle(telegram, club)
        return toast

    return tap


@pytest.fixture
def post(say, group, ada, club):
    """Today's, in a group that has subscribed."""
    say(ada, "/subscribe 12:00")
    tick(club)
    return group.receive()
