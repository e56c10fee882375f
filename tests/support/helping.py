"""Take help with a Sudoku, as a player does."""

from harness.club import solution, with_digit


def follow(member, given):
    attempt, [cell] = given.attempt, given.hint.targets
    digit = solution(member.club, attempt.puzzle.id)[cell]
    member.send(attempt, with_digit(attempt.progress, cell, digit))
