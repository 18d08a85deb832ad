"""An evening of rounds over ordinary tables: its log, its standings and its prizes."""
