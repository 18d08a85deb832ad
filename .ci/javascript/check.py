"""Biome on every JavaScript file, and `tsc --checkJs` on those that are not tests, but for the exempt ones.

    python3 .ci/javascript/check.py [--write]

It checks the repository that it is run in. `--write` first lets Biome format, and mend what it safely can.
"""

import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

HERE = Path(__file__).resolve().parent
TOOLS = HERE / "node_modules" / ".bin"
EXEMPT = ".ci/javascript/exempt.txt"
DECLARED = re.compile(r"^export (?:async )?(?:function\*?|const|let|class) (\w+)", re.MULTILINE)
LISTED = re.compile(r"^export \{([^}]*)\}", re.MULTILINE)


def main() -> int:
    root = Path(git(Path.cwd(), "rev-parse", "--show-toplevel")[0])
    known = git(root, "ls-files", "--cached", "--others", "--exclude-standard", "*.js", "*.mjs", "*.cjs")
    files = {name for name in known if (root / name).exists()}
    exempt = set((root / EXEMPT).read_text().splitlines())
    new = sorted(files - exempt)
    sources = [name for name in new if not name.startswith("tests/")]
    install_tools()
    passed = {
        f"the list of {len(exempt)} exempt files": list_only_shrinks(root, exempt, files),
        f"Biome on {len(new)} files": biome_passes(root, new, write="--write" in sys.argv),
        f"tsc on {len(sources)} files": tsc_passes(root, sources, exempt & files),
    }
    for check, well in passed.items():
        print(f"{'ok' if well else 'FAILED'}: {check}")
    return 0 if all(passed.values()) else 1


def git(root: Path, *arguments: str) -> list[str]:
    command = ["git", "-c", "core.quotePath=false", *arguments]
    return subprocess.check_output(command, cwd=root, text=True).splitlines()


def install_tools() -> None:
    installed = TOOLS.parent / ".package-lock.json"
    if installed.exists() and installed.stat().st_mtime >= (HERE / "package-lock.json").stat().st_mtime:
        return
    if not shutil.which("npm"):
        sys.exit("These checks need Node.js and npm.")
    subprocess.run(["npm", "ci", "--ignore-scripts"], cwd=HERE, check=True)


def list_only_shrinks(root: Path, exempt: set[str], files: set[str]) -> bool:
    """A name must have been in every version of the list, and must go with its file."""
    commits = git(root, "log", "--format=%H", "--", EXEMPT)
    always = exempt.intersection(*(git(root, "show", f"{commit}:{EXEMPT}") for commit in commits))
    faults = [f"{name} was added, but the list may only shrink" for name in exempt - always]
    faults += [f"{name} is gone, so take it off the list" for name in exempt - files]
    for fault in sorted(faults):
        print(f"{EXEMPT}: {fault}", flush=True)
    return not faults


def biome_passes(root: Path, files: list[str], *, write: bool) -> bool:
    command = [str(TOOLS / "biome"), "check", f"--config-path={HERE}", "--error-on-warnings", *files]
    return not files or subprocess.run([*command, "--write"] if write else command, cwd=root).returncode == 0


def tsc_passes(root: Path, files: list[str], exempt: set[str]) -> bool:
    """In a copy where an exempt module is only the names that it exports.

    What tsc infers from code without types is often wrong, and would fail that code's callers.
    """
    if not files:
        return True
    texts = {name: (root / name).read_text("utf-8") for name in files}
    for name in exempt:
        texts[name.removesuffix(".js") + ".d.ts"] = declarations((root / name).read_text("utf-8"))
    with TemporaryDirectory() as folder:
        for name, text in texts.items():
            copy = Path(folder, name)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_text(text, "utf-8")
        shutil.copy(HERE / "tsconfig.json", folder)
        return subprocess.run([TOOLS / "tsc"], cwd=folder).returncode == 0


def declarations(module: str) -> str:
    listed = [name for names in LISTED.findall(module) for name in re.findall(r"(\w+)\s*(?:,|$)", names)]
    names = DECLARED.findall(module) + listed
    return "export {};\n" + "".join(f"export let {name}: any; export type {name} = any;\n" for name in names)


if __name__ == "__main__":
    sys.exit(main())
