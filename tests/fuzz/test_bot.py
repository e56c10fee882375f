"""Every command of the bot, every button that those lead to, and then awkward forms of each."""

import re
from collections import defaultdict
from random import Random

import pytest

from bot import group_commands, private_commands
from bot.private_menu import BUTTONS
from demo.botapi import BotApi
from harness.club import ADMIN_ID
from tests.support import championships, own_puzzles, specials
from tests.support.awkward import TEXTS
from tests.support.chatting import attempt_of, bot_settings, running_bot, settle, solved

LONGEST_DATA, LONGEST_TEXT = 64, 4000
FIGURES = re.compile(r"\d+")
# For the buttons that no bare command leads to.
SAID = (
    *("/announce We meet on Friday.", "/league new Class 4", "/club name Class 4"),
    *("/subscribe 08:00", "/timezone IST", "/excuse tomorrow A trip", "/drill x-wing"),
    *(f"/import {own_puzzles.EASY}", "/waiting", "/duel mini", "/practice mini", "/play 3x3"),
    *(f"/special Cup\n{own_puzzles.HARD_MINI}", own_puzzles.TOO_HARD),
)


class Monkey:
    """Notes each button that it is shown, and presses one of each sort."""

    def __init__(self, telegram, club, user, group=None):
        self.telegram, self.club, self.user, self.group = telegram, club, user, group
        self.chat = group or user
        self.offered = defaultdict(dict)
        """By name and sort, the data that was pressed."""
        self.messages, self.updates = [], 0

    def say(self, text):
        text = text[:LONGEST_TEXT]
        self.group.send(self.user, text) if self.group else self.user.send(text)
        self._read()

    def press(self, data, message=None):
        if message is None or message.deleted:
            message = next(each for each in reversed(self.messages) if not each.deleted)
        self.user.press(message, data.encode()[:LONGEST_DATA].decode(errors="ignore"))
        self._read()

    def explore(self, most_of_a_name):
        while found := next(self._untried(most_of_a_name), None):
            self.press(*found)

    def _untried(self, most_of_a_name):
        for message in reversed(self.messages):
            for data in filter(None, (button.callback_data for button in message.buttons)):
                sorts, sort = self.offered[data.partition(":")[0]], FIGURES.sub("#", data)
                if sort not in sorts and len(sorts) < most_of_a_name:
                    sorts[sort] = data
                    yield data, message

    def _read(self):
        settle(self.telegram, self.club)
        self.updates += 1
        self.club.now.advance(seconds=1)
        self.messages += [self.chat.receive() for _ in self.chat.unread]


@pytest.fixture
def telegram(club, clock, caplog):
    specials.publish(club, "mini")
    championships.make(club)
    with BotApi(clock=clock) as server:
        settings = bot_settings(
            server, admin_telegram_ids={ADMIN_ID}, public_url="https://puzzles.example"
        )
        with running_bot(club, settings):
            yield server
    assert [each.exc_text or each.message for each in errors(caplog)] == []
    assert server.refusals == []


def errors(caplog):
    return [each for each in caplog.get_records("call") if each.levelname == "ERROR"]


def go_through(monkey, commands, campaign):
    """The short form tries few sorts of each button, and one awkward value in each place."""
    random, tries = Random(campaign.seed), max(1, campaign.cases // 4)
    for command in commands:
        monkey.say(command)
        monkey.explore(most_of_a_name=3 * tries)
    for name in sorted({command.split()[0] for command in commands}):
        for text in random.sample(TEXTS, min(tries, len(TEXTS))):
            monkey.say(f"{name} {text}")
    for name, sorts in list(monkey.offered.items()):
        for _ in range(tries):
            parts = random.choice(list(sorts.values())).split(":")
            place = random.randint(1, len(parts))
            parts[place : place + 1] = [random.choice(TEXTS)]
            monkey.press(":".join([name, *parts[1:]]))
    sorts = sum(map(len, monkey.offered.values()))
    print(f"\nseed {campaign.seed}: {monkey.updates} updates, {sorts} sorts of button")


def test_nothing_in_a_private_chat_fails(telegram, club, campaign):
    monkey = Monkey(telegram, club, telegram.user("Root", id=ADMIN_ID))
    monkey.say("/play mini")
    club.now.advance(seconds=100)
    monkey.say(solved(monkey.messages[-1]))
    monkey.explore(most_of_a_name=1)
    go_through(monkey, [*SAID, *(f"/{name}" for name in private_commands.BY_NAME)], campaign)
    unseen = sorted(set(BUTTONS) - set(monkey.offered))
    assert len(unseen) < len(BUTTONS) / 2, "add what leads to them to SAID"
    monkey.say("/play easy")
    attempt, random = attempt_of(monkey.user, club, "easy"), Random(campaign.seed)
    for name in unseen:
        for arguments in (attempt.id, attempt.puzzle.id, random.choice(TEXTS)):
            monkey.press(f"{name}:{arguments}")
    print(f"Never offered, and so pressed with guessed ids: {unseen}")


def test_nothing_in_a_group_fails(telegram, club, campaign):
    ada = telegram.user("Ada")
    monkey = Monkey(telegram, club, ada, telegram.group("Class 4", admins=[ada]))
    commands = [f"/{name}@{telegram.username}" for name in group_commands.BY_NAME]
    go_through(monkey, commands, campaign)
    assert set(group_commands.ANSWERS) & set(monkey.offered)
