"""One club's nightly backups: a folder with a file for each night that is kept."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from events.languages import LANGUAGES, Words, speaking, spoken
from events.store.backups.packing import SUFFIX, packed
from service.local.files import replace_whole

# So many of each period keep their last backup. Counting files, and not days, spares those of a machine
# that was long switched off, or whose clock is wrong.
ROTATION: tuple[tuple[int, Callable[[date], object]], ...] = (
    (7, lambda night: night),
    (5, lambda night: night.isocalendar()[:2]),
    (12, lambda night: (night.year, night.month)),
)


@dataclass(frozen=True)
class Shelf:
    path: Path

    def file(self, night: date) -> Path:
        return self.path / f"{night}{SUFFIX}"

    def nights(self) -> list[date]:
        """The latest first. A file that somebody else put here is none of ours."""
        nights = []
        for file in self.path.glob(f"????-??-??{SUFFIX}"):
            with suppress(ValueError):
                nights.append(date.fromisoformat(file.name.removesuffix(SUFFIX)))
        return sorted(nights, reverse=True)

    def add(self, night: date, lines: Iterable[bytes]) -> None:
        """Nothing old goes until the new one is whole."""
        self._make()
        for abandoned in self.path.glob(f".????-??-??{SUFFIX}.*"):
            abandoned.unlink()
        replace_whole(self.file(night), packed(lines))
        for language in LANGUAGES:
            self._failure_in(language).unlink(missing_ok=True)
        nights = self.nights()
        for old in set(nights) - _kept(nights) - {night}:
            self.file(old).unlink()

    @property
    def failure(self) -> str | None:
        """Why the last try failed, if it did."""
        with suppress(OSError):
            return self._failure_in(spoken()).read_text("utf-8", errors="replace") or None
        return None

    def note_failure(self, reason: Words) -> None:
        """In every language, since nobody knows yet who will read it."""
        with suppress(OSError):
            self._make()
            for language in LANGUAGES:
                with speaking(language):
                    replace_whole(self._failure_in(language), [str(reason).encode(errors="replace")])

    def _failure_in(self, language: str) -> Path:
        return self.path / f"failure.{language}.txt"

    def _make(self) -> None:
        for folder in (self.path.parent, self.path):
            folder.mkdir(0o700, exist_ok=True)


def _kept(nights: list[date]) -> set[date]:
    kept: set[date] = set()
    for count, period_of in ROTATION:
        last_of_each = {period_of(night): night for night in sorted(nights)}
        kept.update(list(last_of_each.values())[-count:])
    return kept
