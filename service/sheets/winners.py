"""A column of winners may show that the lowest score wins. Read the other way, the winner would pay."""

import re
from collections.abc import Sequence

from events.languages import message, one_after_another
from service.sheets.answers import ask
from service.sheets.frame import Frame
from service.sheets.hands import Scores
from service.sheets.headings import plain

WINNER = re.compile(r"\b(winners?|won by|best score|gagnante?s?|vainqueur|gewinner|sieger)\b")


def check_winners(frame: Frame, hands: Sequence[Scores], *, is_for_money: bool) -> None:
    """It is worth a question where money hangs on it, and a note elsewhere."""
    column = next((column for column in frame.columns if WINNER.search(plain(column.heading))), None)
    if not column or frame.answers.low_wins is not None or "low_wins" in frame.answers.rules:
        return
    named = {line: frame.person(cells[column.place]) for line, cells in frame.rows}
    lowest = highest = 0
    for hand in hands:
        for score in (score for player, score in hand.of.items() if plain(player) == named.get(hand.line)):
            lowest += score == min(hand.of.values())
            highest += score == max(hand.of.values())
    if lowest <= 2 * highest:
        return
    said = message("sheet.winners_are_lowest", column=column)
    if is_for_money:
        detail = one_after_another([said, message("sheet.ask_low_wins")])
        raise ask("low_wins", detail, [True, False], True if lowest > 2 else None)
    frame.notes.append(one_after_another([said, message("sheet.highest_wins")]))
