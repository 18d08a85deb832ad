"""Records in JSON: one, an array of them, or one a line. They are judged when they are replayed."""

import json
import re

from events.refusal import Refusal
from events.wire.documents import parsed
from service.sheets.grid import ROWS, fault, too_large
from service.sheets.tables import Sheet

NOT_SPACE = re.compile(r"\S")


def is_json(text: str, filename: str) -> bool:
    named = filename.lower().endswith((".json", ".jsonl", ".ndjson"))
    return named or bool(re.match(r'\s*(\[\s*)?\{\s*"', text))


def read_records(text: str, notes: list[str]) -> Sheet:
    sheet = Sheet("records", [], [], notes)
    decoder = json.JSONDecoder(parse_constant=_no_number)
    line, start, end = 1, 0, 0
    while next_value := NOT_SPACE.search(text, end):
        line += text.count("\n", start, next_value.start())
        start = next_value.start()
        try:
            _, end = decoder.raw_decode(text, start)
            value = parsed(text[start:end].encode(errors="surrogatepass"))
        except Refusal as refusal:
            raise fault(line, f"the JSON is refused. {refusal.detail}") from None
        except json.JSONDecodeError as error:
            raise fault(error.lineno, f"the JSON is broken at column {error.colno}: {error.msg}.") from None
        except (ValueError, RecursionError):
            raise fault(line, "the JSON is nested too deeply, or holds an impossible number.") from None
        for record in value if isinstance(value, list) else [value]:
            if not (
                isinstance(record, dict) and "game" in record and isinstance(record.get("actions"), list)
            ):
                raise fault(line, "there is something other than a record, with its `game` and `actions`.")
            sheet.records.append(record)
            sheet.lines.append([line] * len(record["actions"]))
        if len(sheet.records) > ROWS:
            raise too_large(f"{ROWS:,} records")
    if not sheet.records:
        raise fault(line, "there is no record.")
    return sheet


def _no_number(constant: str) -> None:
    raise ValueError(constant)
