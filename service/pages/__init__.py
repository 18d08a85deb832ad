"""The web app: static files that use only the public API."""

from flask import Blueprint

blueprint = Blueprint("pages", __name__)
