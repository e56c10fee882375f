"""How the ranked scores on a puzzle are spread, and where one score stands among them."""

from dataclasses import dataclass
from itertools import accumulate

from service.club.boards import ranks
from service.club.core.club import Club
from service.club.progress import board_list
from service.text.phrases import Phrase, Text

BARS = 12
BAR_SECONDS = (5, 10, 15, 30, 60, 120, 180, 300, 600, 1200, 1800, 3600, 7200)
# Those who leave a puzzle open overnight would squeeze everybody else into one bar.
SHOWN_APART = 0.9


@dataclass(frozen=True)
class Histogram:
    bar_seconds: int
    bars: tuple[int, ...]
    """How many scores fall in each span. The last also holds all that are slower."""
    own_bar: int
    faster_than: int | None
    """The percentage of the other ranked players with a higher score; None if there are none."""

    @property
    def in_words(self) -> Text | None:
        """None for the slowest, who need not be told."""
        if self.faster_than is None:
            return Phrase("You are the first on this leaderboard.")
        if self.faster_than == 0:
            return None
        return Phrase("Faster than {percent}% of players", percent=self.faster_than)


def histogram(club: Club, puzzle_id: int, score_ms: int) -> Histogram:
    """For a score that is itself among the ranked ones."""
    with club.database.read() as session:
        board, connection = board_list.of_puzzle(puzzle_id), session.connection()
        counts = [(band // 1000, scores) for band, scores in ranks.bands_of(connection, board)]
        as_fast = ranks.place_of(connection, board, score_ms + 1)[0] - 1
    total = sum(results for _, results in counts)
    running = zip(counts, accumulate(results for _, results in counts), strict=True)
    reach = next((second for (second, _), seen in running if seen >= total * SHOWN_APART), 0)
    width = next((width for width in BAR_SECONDS if width * BARS > reach), BAR_SECONDS[-1])
    bars = [0] * BARS
    for second, results in counts:
        bars[min(second // width, BARS - 1)] += results
    return Histogram(
        bar_seconds=width,
        bars=tuple(bars),
        own_bar=min(score_ms // 1000 // width, BARS - 1),
        faster_than=100 * (total - as_fast) // (total - 1) if total > 1 else None,
    )
