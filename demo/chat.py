"""One person's side of the chat: entries become messages and taps, and the bot's news is shown."""

import re
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from threading import Event, Lock, Thread
from typing import Self

from PIL import Image
from rich.text import Text

from demo.botapi import Message, User
from demo.botapi.files import File
from demo.botapi.people import START_LINK
from demo.botapi.world import TIMEOUT_SECONDS
from demo.buttons import ButtonNumbers, Place
from demo.drawing import draw

LOOK_SECONDS = 0.05
# Nothing marks the bot's last message, and it may space its messages a second apart.
QUIET_SECONDS = 1.2


class Chat:
    """Shows the bot's messages as they arrive, inside a `with` block."""

    def __init__(
        self,
        user: User,
        downloads: Path,
        show: Callable[[Text], None],
        new_problems: Callable[[], list[str]],
    ) -> None:
        self._user = user
        self._downloads = downloads
        self._show = show
        self._new_problems = new_problems
        self._numbers = ButtonNumbers()
        self._shown: dict[Message, tuple[int, bool] | None] = {}
        self._screen = Lock()
        self._news = Event()
        self._closed = Event()
        self._watcher = Thread(target=self._watch)

    def __enter__(self) -> Self:
        self._watcher.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._closed.set()
        self._watcher.join()

    def enter(self, entry: str) -> None:
        """Send a message, or tap buttons: `#3`, `#Easy`, or several, as in `#14 #40`."""
        self._news.clear()
        if not entry.startswith("#"):
            self._user.send(entry)
            return
        for name in re.split(r"\s+#", entry.removeprefix("#")):
            self.show_news()
            with self._screen:
                place = self._numbers.find(name) if name else None
            if place is None:
                self._note(f"There is no button #{name}.")
                return
            self._tap(place)

    def wait_for_the_bot(self) -> None:
        """Wait for some response to the last entry, and then for quiet."""
        timeout: float = TIMEOUT_SECONDS
        while self._news.wait(timeout):
            self._news.clear()
            timeout = QUIET_SECONDS

    def show_news(self) -> None:
        with self._screen:
            while self._user.unread:
                self._shown[self._user.receive()] = None
            for message, shown in self._shown.items():
                version = message.edits, message.deleted
                if version != shown:
                    self._shown[message] = version
                    self._announce(draw(message, self._numbers, self._download(message)))
            if problems := self._new_problems():
                self._announce(Text("\n".join(problems), "red"))

    def _watch(self) -> None:
        while not self._closed.wait(LOOK_SECONDS):
            self.show_news()

    def _tap(self, place: Place) -> None:
        button = place.button
        if button is None:
            self._note("That button has gone.")
        elif button.callback_data:
            self._call_back(place)
        elif START_LINK.fullmatch(button.url or ""):
            self._user.follow(button)
        elif button.copy_text:
            self._note(f"That would copy:\n{button.copy_text}")
        else:
            self._note(f"That would open {button.url or button.web_app}")

    def _call_back(self, place: Place) -> None:
        try:
            answer = self._user.tap_at(place.message, place.row, place.column)
        except AssertionError as failure:
            answer = str(failure)
        if answer:
            self._note(answer)

    def _download(self, message: Message) -> Path | None:
        file = message.content.file
        if file is None:
            return None
        path = self._downloads / _file_name(file)
        self._downloads.mkdir(exist_ok=True)
        path.write_bytes(file.content)
        return path

    def _note(self, text: str) -> None:
        with self._screen:
            self._announce(Text(text, "yellow"))

    def _announce(self, text: Text) -> None:
        self._show(text)
        self._news.set()


def _file_name(file: File) -> str:
    if file.kind != "photo":
        return f"{file.id}-{Path(file.name).name}"
    with Image.open(BytesIO(file.content)) as picture:  # A photo's own name may be anything.
        return f"{file.id}.{str(picture.format).lower()}"
