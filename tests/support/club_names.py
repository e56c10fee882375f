"""What an organiser may call a club."""

AWKWARD_NAMES = {
    "long": "W" * 48,
    "words": "St Bartholomew's Tuesday Evening Sudoku Society",
    "chinese": "数独俱乐部" * 9,
    "emoji": "🧩 Puzzle Pals 👨‍👩‍👧",
    "only emoji": "🧩🧩",
    "arabic": "نادي السودوكو 12",
    "markup": '<b>A & "B"</b> {x} </title>',
}
