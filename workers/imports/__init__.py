"""Imports: `planning` says what is new, `playing` enters it, `reversing` takes it back."""

from workers.imports.reversing import ReverseImport
from workers.imports.task import Import

__all__ = ["Import", "ReverseImport"]
