"""The one way in which Casekeeper says no."""


class Refusal(Exception):
    """A stable `code` for programs and a `detail` that a player would understand.

    `detail` speaks of players by id; names are put in on the way out.
    `extra` becomes further members of the problem document, such as `action` or `amount`.
    """

    def __init__(self, code: str, detail: str, **extra: object) -> None:
        super().__init__(code, detail)
        self.code = code
        self.detail = detail
        self.extra = extra

    def __str__(self) -> str:
        return self.detail

    def at(self, action: int) -> "Refusal":
        """The same refusal, placed in its request or record, counting from 1."""
        return Refusal(self.code, self.detail, **{**self.extra, "action": action})
