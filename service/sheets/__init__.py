"""Score sheets in and out. `reading` is the way in; `writing` and `score_sheet` are the way out."""
