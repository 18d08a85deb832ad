"""A remittance is a payer's word that they have paid. No money moves until it is confirmed."""

from datetime import datetime
from typing import Literal, NamedTuple

from events import limits
from events.clubs.log import Answer, Payment, Remittance, Reply
from events.clubs.reckoning import Current
from events.languages import message
from events.refusal import Refusal

Status = Literal["waiting", "confirmed", "declined", "cancelled"]

_LEADS_TO: dict[Reply, Status] = {
    "confirm": "confirmed",
    "decline": "declined",
    "cancel": "cancelled",
    "reopen": "waiting",
}


class Remitted(NamedTuple):
    """A remittance as it now stands."""

    version: int
    event: Remittance
    recorded_at: datetime
    answer: Answer | None = None
    answered_at: datetime | None = None

    @property
    def status(self) -> Status:
        return _LEADS_TO[self.answer.reply] if self.answer else "waiting"

    @property
    def answers(self) -> int:
        return self.answer.number if self.answer else 0

    def answered(self, reply: Reply, reason: str = "", payment: str | None = None) -> Answer:
        return Answer(of=self.event.id, number=self.answers + 1, reply=reply, payment=payment, reason=reason)

    def is_changed_by(self, reply: Reply) -> bool:
        """The same answer twice is a double tap. Another comes from a screen that is out of date."""
        if self.status == _LEADS_TO[reply]:
            return False
        if self.status == "cancelled" or (self.status != "waiting" and reply != "reopen"):
            raise Refusal("already_answered", message(f"money.answered.{self.status}"), stands=self.status)
        if reply == "reopen" and self.answers >= (most := limits.ANSWERS_TO_A_REMITTANCE):
            raise Refusal("too_many_answers", message("money.too_many_answers", most=most), most=most)
        return True


def may_be_the_same(remittance: Remittance, other: Payment | Remittance, current: Current) -> bool:
    """Between the same two, and not for two different tables. The amount may have been mistyped."""
    parties = [(current(one.source), current(one.target)) for one in (remittance, other)]
    in_money = isinstance(other, Remittance) or other.unit == "money"
    return in_money and parties[0] == parties[1] and len({remittance.table, other.table} - {None}) < 2


def as_payment(remittance: Remittance, payment_id: str, table: str | None, dated: datetime | None) -> Payment:
    return Payment(
        id=payment_id,
        source=remittance.source,
        target=remittance.target,
        amount=remittance.amount,
        unit="money",
        table=table,
        dated=dated,
        reason=remittance.reason,
    )
