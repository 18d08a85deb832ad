"""Records in JSON: one, an array of them, or one a line. They are judged when they are replayed."""

import json
import re

from events.languages import Words, message
from events.refusal import Refusal
from events.wire.documents import parsed
from service.sheets.grid import ROWS, fault, too_large
from service.sheets.tables import Sheet

NOT_SPACE = re.compile(r"\S")


def is_json(text: str, filename: str) -> bool:
    named = filename.lower().endswith((".json", ".jsonl", ".ndjson"))
    return named or bool(re.match(r'\s*(\[\s*)?\{\s*"', text))


def read_records(text: str, notes: list[Words]) -> Sheet:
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
            raise fault(line, message("sheet.json_refused", why=refusal.said)) from None
        except json.JSONDecodeError as error:
            raise fault(error.lineno, message("sheet.json_broken", column=error.colno)) from None
        except (ValueError, RecursionError):
            raise fault(line, message("sheet.json_impossible")) from None
        for record in value if isinstance(value, list) else [value]:
            if not (
                isinstance(record, dict) and "game" in record and isinstance(record.get("actions"), list)
            ):
                raise fault(line, message("sheet.not_a_record"))
            sheet.records.append(record)
            sheet.lines.append([line] * len(record["actions"]))
        if len(sheet.records) > ROWS:
            raise too_large(message("sheet.records", most=ROWS))
    if not sheet.records:
        raise fault(line, message("sheet.no_record"))
    return sheet


def _no_number(constant: str) -> None:
    raise ValueError(constant)
