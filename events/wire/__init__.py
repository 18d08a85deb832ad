"""Tables as JSON: records and actions in, reports and views out, with names in place of ids."""
