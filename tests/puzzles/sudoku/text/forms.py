"""Ways that people and programs lay a grid out, each a function from a grid to a text."""

import json
from collections.abc import Callable, Iterable
from textwrap import indent

from service.puzzles.sudoku.grid import rules_of
from service.puzzles.sudoku.shape import Shape
from service.puzzles.sudoku.text import write_grid

Form = Callable[[str], str]


def chunks(text: str, size: int) -> list[str]:
    return [text[start : start + size] for start in range(0, len(text), size)]


def rows(grid: str) -> list[str]:
    return chunks(grid, rules_of(grid).side)


def solved(shape: Shape, digits: Iterable[str]) -> str:
    """A valid full grid whose first row is the given digits."""
    first, height = list(digits), shape.box_height
    shifts = (row % height * shape.box_width + row // height for row in range(shape.side))
    return "".join("".join(first[shift:] + first[:shift]) for shift in shifts)


def lines(template: str = "{cells}", between: str = "", blank: str = ".", end: str = "\n") -> Form:
    """A row a line. The template may use {cells}, {boxes}, {number}, {index} and {letter}."""

    def form(grid: str) -> str:
        return end.join(
            template.format(
                cells=between.join(blank if cell == "." else cell for cell in row),
                boxes=between.join(chunks(row.replace(".", blank), 3)),
                number=index + 1,
                index=index,
                letter="ABCDEFGHI"[index],
            )
            for index, row in enumerate(rows(grid))
        )

    return form


def headed(form: Form, corner: str, between: str, names: str = "123456789") -> Form:
    return lambda grid: corner + between.join(names[: rules_of(grid).side]) + "\n" + form(grid)


def around(before: str, form: Form, after: str = "") -> Form:
    return lambda grid: before + form(grid) + after


def respelled(form: Form, old: str, new: Iterable[str]) -> Form:
    return lambda grid: form(grid).translate(dict(zip(map(ord, old), new, strict=True)))


def trimmed(form: Form) -> Form:
    return lambda grid: "\n".join(line.rstrip() for line in form(grid).split("\n"))


def banded(form: Form, rule: str) -> Form:
    def with_rules(grid: str) -> str:
        bands = chunks(form(grid).split("\n"), rules_of(grid).box_height)
        return f"\n{rule}\n".join(map("\n".join, bands))

    return with_rules


def framed(edge: str, bar: str, corners: str) -> Form:
    def form(grid: str) -> str:
        rule = corners + (edge * 7 + corners) * (rules_of(grid).side // 3)
        body = (
            rule if "+" in line else f"{bar} {line.replace('|', bar)} {bar}"
            for line in write_grid(grid).split("\n")
        )
        return "\n".join([rule, *body, rule])

    return form


def markdown(names: str, label: str = "", blank: str = " ") -> Form:
    def form(grid: str) -> str:
        header = [" "] * bool(label) + list(names[: rules_of(grid).side])
        body = lines(f"| {label}{{cells}} |", " | ", blank)(grid)
        return f"| {' | '.join(header)} |\n|{':---:|' * len(header)}\n{body}"

    return form


def values(grid: str, blank: object = 0) -> list[list[object]]:
    return [[blank if cell == "." else int(cell) for cell in row] for row in rows(grid)]


PLAIN, SPACED, TABS = lines(), lines(between=" "), lines(between="\t", blank="")
CSV = lines(between=",", blank="")
DIGITS = "0123456789"

BY_ROWS: dict[str, Form] = {
    "rows": PLAIN,
    "rows, as Windows saves them": around("\ufeff", lines(end="\r\n"), "\r\n"),
    "rows, double spaced": lines(end="\n\n"),
    "rows, indented with a tab": lines("\t{cells}", " "),
    **{f"{blank} for empty": lines(blank=blank) for blank in "0-_*?xXoO·•□⬛❓×"},
    **{f"{blank} for empty, spaced": lines(between=" ", blank=blank) for blank in "0-_*?xo–"},
    "boxes": banded(lines("{boxes}", " "), ""),
    **{f"boxes parted by {mark}": lines("{boxes}", mark, "0") for mark in "-.:!/\t,"},
    "cells parted by dashes": lines(between="-", blank="0"),
    "cells in brackets": lines("[{cells}]", "][", " "),
    "ruled": write_grid,
    "ruled, with ellipses": lambda grid: PLAIN(grid).replace("...", "…"),
    "hyphens joined by a phone": lambda grid: lines(blank="-")(grid).replace("--", "—"),
    "ruled, double bars": lambda grid: write_grid(grid).replace("|", "||"),
    "dashes for empty and for rules": banded(lines("{boxes}", "|", "-"), "-----------"),
    "a rule as wide as a row": banded(PLAIN, "---------"),
    "frame": framed("-", "|", "+"),
    "frame with dots for corners": framed("-", "|", "."),
    "frame of stars": framed("*", "*", "*"),
    "frame of double lines": framed("═", "║", "╬"),
    "commas": CSV,
    "commas, with zeros": lines(between=", ", blank="0"),
    "commas, one after each row": lines("{cells},", ",", "0"),
    "semicolons": lines(between=";", blank=""),
    "quoted fields": lines('"{cells}"', '","', ""),
    "decimals": respelled(CSV, DIGITS, [f"{digit}.0" for digit in DIGITS]),
    "CSV under numbers": headed(CSV, "", ","),
    "CSV under letters": headed(CSV, "", ",", "ABCDEFGHI"),
    "CSV under a title": around("Puzzle 12,,,,,,,,\n", CSV),
    "CSV with an index": headed(lines("{index},{cells}", ",", ""), ",", ",", "012345678"),
    "CSV with labels": headed(lines("{letter},{cells}", ",", ""), "row,", ","),
    "tabs": TABS,
    "tabs, numbered": headed(lines("{number}\t{cells}", "\t", ""), "\t", "\t"),
    "Markdown": markdown("ABCDEFGHI"),
    "Markdown, numbered": markdown("123456789", "**{number}** | "),
    "Markdown, lettered": markdown("123456789", "{letter} | ", "."),
    "Markdown, no header": markdown(" " * 9),
    "JSON, a row a line": around("[\n", lines("  [{cells}]", ", ", "0", ",\n"), "\n]"),
    "JSON strings": lambda grid: json.dumps({"id": 12, "rows": rows(grid)}, indent=2),
    "JSON, one string": lambda grid: json.dumps({"grid": PLAIN(grid)}),
    "NumPy": around("[", lines(" [{cells}.]", ". ", "0"), "]"),
    **{
        f"labelled {template}": lines(template, between)
        for template, between in [
            ("Row {number}: {cells}", ""),
            ("Row {number} {cells}", " "),
            ("row {number} - {cells}", ""),
            ("Строка {number}: {cells}", " "),
            ("第{number}行：{cells}", ""),
            ("R{number} {cells}", " "),
            ("r{number}={cells}", ""),
            ("{number}. {cells}", ""),
            ("{number}. {boxes}", " "),
            ("{number}) {cells}", " "),
            ("{number}: {cells}", ""),
            ("{number} {cells}", " "),
            ("{index} | {cells}", " "),
            ("{letter}{cells}", ""),
            ("{letter}: {cells}", " "),
            ("{cells} | {number}", " "),
            ("{cells} ({number})", ""),
            ("{cells}  R{number}", " "),
            ("{cells} <- row {number}", " "),
            ("{letter} {cells} {letter}", " "),
            ("{number} |{cells}| {number}", " "),
        ]
    },
    "column numbers": headed(SPACED, "", " "),
    "row and column numbers": headed(lines("{number} {cells}", " "), "  ", " "),
    "numbers above and below": lambda grid: "{0}{1}\n{0}".format(
        headed(lambda _: "", "  ", " ")(grid), lines("{letter} {cells}", " ")(grid)
    ),
    "bullets": lines("- {cells}"),
    "bold rows": lines("**{cells}**"),
    "quoted reply": lambda grid: (
        "On 3 May at 9:15, Ann wrote:\n" + indent(write_grid(grid), "> > ")
    ),
    "quoted spreadsheet": lambda grid: indent(TABS(grid), "> ", lambda _: True),
    "prose around": around("No. 4711 of 2031-05-03\n```\n", write_grid, "\n```\n7 min, 2 hints"),
    "numbers around": around("2031\n\n", PLAIN, "\n\n12:40\n3.5"),
    "a phone number below": around("", PLAIN, "\ncall 555123456 or 555123"),
    "prose on the first and last row": around("Day 12: ", SPACED, " took 12 minutes"),
    "prose and numbers on them": around("day 12 - ", PLAIN, " 45 seconds"),
    "comments": around("#A Ann 123456789\n#B 03-05-2031\n[Puzzle]\n", PLAIN),
    "Arabic digits": respelled(lines(between="،", blank="0"), DIGITS, "٠١٢٣٤٥٦٧٨٩"),
    "Devanagari digits": respelled(lines(blank="0"), DIGITS, "०१२३४५६७८९"),
    "Chinese numerals": respelled(lines(blank="0"), DIGITS, "〇一二三四五六七八九"),
    "circled digits": respelled(lines(blank="○"), DIGITS, "⓪①②③④⑤⑥⑦⑧⑨"),
    "full width": respelled(SPACED, DIGITS + ". ", "０１２３４５６７８９．\u3000"),
    "keycaps": respelled(lines(blank="▫\ufe0f"), DIGITS, [f"{d}\ufe0f\u20e3" for d in DIGITS]),
    "direction marks": lines("\u200e{cells}\u200f", "\xa0"),
}

ON_ONE_LINE: dict[str, Form] = {
    "one line": str,
    "one line, spaced": " ".join,
    "one line, commas": lambda grid: ",".join(grid).replace(".", ""),
    "one line, boxes": lines("{boxes}", " ", end=" "),
    **{f"rows parted by {mark!r}": lines(blank="0", end=mark) for mark in " /,;|-"},
    "MATLAB": around("[", lines(between=" ", blank="0", end="; "), "]"),
    "JSON": lambda grid: json.dumps(values(grid)),
    "lists that end in a comma": lambda grid: str(values(grid)).replace("]", ",]"),
    "JSON with nulls": lambda grid: json.dumps({"board": values(grid, None), "level": 3}),
    "JSON with empty strings": lambda grid: json.dumps(values(grid, "")),
    "JSON by row": lambda grid: json.dumps({f"r{n}": row for n, row in enumerate(rows(grid), 1)}),
    "line breaks lost": lambda grid: write_grid(grid).replace("\n", " "),
    "labelled rows": lines("Row {number}: {cells}", end=" "),
    "lettered rows": lines("{letter} {cells}", " ", end=" "),
    "numbered rows": lines("{number}) {cells}", end=" "),
    "rated": around("", str, " 7.1 ED=7.1/1.2/1.2"),
    "numbered": around("17 ", str),
    "in a sentence": around("For day 359 I got ", str, " in 12:40, 2 hints!"),
    "rows in a sentence": around("Day 359 ", lines(end=" "), " 12 min"),
    "cells in a sentence": around("Day 3: ", " ".join, " (easy, 5 min)"),
    "in a link": around("https://example.org/play?id=7&p=", str, "&v=2"),
    "stuck to its words": around("答案", str, "✅"),
}

OTHERS: dict[str, Form] = {
    "a band a line": lambda grid: "\n".join(chunks(grid, len(grid) // 3)),
    "a band a line, spaced": lambda grid: "\n".join(
        map(" ".join, chunks(rows(grid), rules_of(grid).box_height))
    ),
    "wrapped": lambda grid: "\n".join(chunks(grid, 32)),
    "twice": lambda grid: f"{write_grid(grid)}\nor on one line:\n{grid}",
    "JSON, a cell a line": lambda grid: json.dumps(values(grid), indent=2),
    "tabs, trimmed from each line": trimmed(TABS),
    "tabs, trimmed from the text": lambda grid: TABS(grid).strip(),
    "numbered tabs, trimmed": trimmed(lines("{number}\t{cells}", "\t", "")),
}

FORMS = BY_ROWS | ON_ONE_LINE | OTHERS
