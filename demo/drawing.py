"""A message as a terminal shows it."""

from itertools import groupby
from pathlib import Path

from rich.text import Text

from demo.botapi import Message
from demo.buttons import ButtonNumbers, Place

MARGIN = Text("│ ", "dim")
STYLES = {
    "bold": "bold",
    "bot_command": "blue",
    "code": "cyan",
    "italic": "italic",
    "pre": "cyan",
    "spoiler": "reverse",
    "strikethrough": "strike",
    "underline": "underline",
}


def draw(message: Message, numbers: ButtonNumbers, saved_as: Path | None) -> Text:
    heading = f"Message {message.id}"
    if message.deleted:
        return Text(f"{heading} was deleted.", "dim")
    lines = [Text(f"{heading}, edited" if message.edits else heading, "dim")]
    if saved_as:
        lines.append(Text(f"{'Picture' if message.photo else 'File'}: {saved_as}", "magenta"))
    lines += _words(message) + _keyboard(message, numbers)
    return Text("\n").join(Text.assemble(MARGIN, line) for line in lines)


def _words(message: Message) -> list[Text]:
    words = message.content.words
    text = Text(words.text)
    for entity in words.entities:
        text.stylize(STYLES.get(entity.type, ""), entity.start, entity.end)
    links = [
        Text(f"{words.text[entity.start : entity.end]}: {entity.url}", "dim")
        for entity in words.entities
        if entity.url
    ]
    return [*text.split(), *links] if words.text else []


def _keyboard(message: Message, numbers: ButtonNumbers) -> list[Text]:
    rows = [
        [
            Text.assemble(
                (f"#{numbers.number(Place(message, row, column))}", "dim"),
                (f"[{button.text}]", "green"),
            )
            for column, button in enumerate(buttons)
        ]
        for row, buttons in enumerate(message.rows)
    ]
    return [line for _, block in groupby(rows, key=len) for line in _in_columns(list(block))]


def _in_columns(rows: list[list[Text]]) -> list[Text]:
    """Rows of the same length line up, so that a board stays a grid."""
    for column in zip(*rows, strict=True):
        indent = max(cell.plain.index("[") for cell in column)
        for cell in column:
            cell.pad_left(indent - cell.plain.index("["))
        width = max(cell.cell_len for cell in column)
        for cell in column:
            cell.pad_right(width - cell.cell_len)
    return [Text("  ").join(row) for row in rows]
