"""Packages from npm, fetched when a test first needs them."""

import shutil
import subprocess

import pytest


def modules_of(folder):
    if not shutil.which("npm"):
        pytest.skip("needs Node.js and npm")
    installed = folder / "node_modules" / ".package-lock.json"
    if not installed.exists() or installed.stat().st_mtime < (folder / "package-lock.json").stat().st_mtime:
        subprocess.run(["npm", "ci", "--ignore-scripts", "--no-audit"], cwd=folder, check=True)
    return installed.parent
