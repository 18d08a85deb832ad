"""The API, the pages, sheets in and out, the command line and the local servers."""
