"""A game for two, played by someone who has the solution."""

from service.club.two_players import two_players
from service.club.two_players.tables import TurnGameRow


class Table:
    def __init__(self, club, player_id, game_id):
        self.club, self.player_id, self.id = club, player_id, game_id
        with club.database.read() as session:
            puzzle = session.get_one(TurnGameRow, game_id).puzzle
            self.puzzle_id, self.solution, self.day = puzzle.id, puzzle.solution, puzzle.day
        self.empty = [cell for cell, clue in enumerate(self.game.grid) if clue == "."]

    @classmethod
    def of(cls, member, level="mini", names=(None, None)):
        return cls(
            member.club, member.id, two_players.start(member.club, member.id, level, names).id
        )

    @property
    def game(self):
        return two_players.look(self.club, self.player_id, self.id)

    def right(self, cell):
        return int(self.solution[cell])

    def wrong(self, cell):
        return self.right(cell) % 6 + 1

    def place(self, cell, digit=None, number=None):
        """By default, the right digit as the next move."""
        number = len(self.game.position.moves) if number is None else number
        digit = self.right(cell) if digit is None else digit
        return two_players.place(self.club, self.player_id, self.id, number, cell, digit).position

    def finish(self):
        return [self.place(cell) for cell in self.empty][-1]
