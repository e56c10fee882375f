"""Specials to play."""

from service.club.calendar import publish as dailies
from service.club.play import attempts, previews
from service.club.specials import publishing
from service.puzzles.sudoku import proving

BEYOND = "...58....1.8.......2..34.6.7.3.2.1...8.....2...5.6.8.9.9.64..1.......9.4....78..."


def publish(club, *levels, title="Winter Cup", seen_by=None, **more):
    """Of one mini, unless levels are named. The level `beyond` is harder than the ladder."""
    puzzles = [
        proving.prove(BEYOND) if level == "beyond" else dailies.new_puzzle(club, level)
        for level in levels or ["mini"]
    ]
    plan = publishing.plan(club, title, **more)
    with club.database.write() as session:
        published = publishing.publish(session, club, plan, puzzles, "root")
        previews.note_seen(session, seen_by and seen_by.id, published.puzzle_ids, club.now())
    return published


def start(member, special, index=0):
    return attempts.start(member.club, member.id, special.puzzle_ids[index]).attempt


def solve(member, special, index=0, seconds=100):
    attempt = start(member, special, index)
    member.club.now.advance(seconds=seconds)
    return member.finish(attempt)
