"""`pack_wheels.py FOLDER NAME...` makes wheels of installed packages, and of all that they need."""

import base64
import hashlib
import re
import sys
import zipfile
from importlib import metadata
from pathlib import Path


def write_wheel(folder, name, version, requires, files, entry_points=""):
    stem = f"{re.sub(r'[-.]', '_', name).lower()}-{version}"
    lines = [
        "Metadata-Version: 2.1",
        f"Name: {name}",
        f"Version: {version}",
        *(f"Requires-Dist: {r}" for r in requires),
    ]
    info = {
        "METADATA": "\n".join(lines) + "\n",
        "WHEEL": "Wheel-Version: 1.0\nGenerator: test\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        "entry_points.txt": entry_points,
    }
    contents = [*files, *((f"{stem}.dist-info/{key}", text.encode()) for key, text in info.items())]
    record = []
    with zipfile.ZipFile(Path(folder, f"{stem}-py3-none-any.whl"), "w") as wheel:
        for path, content in contents:
            data = content.read_bytes() if isinstance(content, Path) else content
            entry = zipfile.ZipInfo(path.replace("{data}", f"{stem}.data"))
            entry.external_attr = 0o100755 << 16
            wheel.writestr(entry, data)
            digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
            record.append(f'"{entry.filename}",sha256={digest},{len(data)}\n')
        wheel.writestr(f"{stem}.dist-info/RECORD", "".join(record) + f"{stem}.dist-info/RECORD,,\n")


def files_of(package):
    """Debian keeps no RECORD, so there the top-level names are taken whole."""
    root = Path(package.locate_file(""))
    tops = {file.parts[0] for file in package.files or ()} if package.read_text("RECORD") else set()
    tops |= {*(package.read_text("top_level.txt") or "").split(), package.name.lower().replace("-core", "")}
    if package.name == "cryptography" and not package.read_text("RECORD"):
        tops |= {path.name for path in root.glob("_cffi_backend*")}
    if package.name == "ansible":
        tops = {"ansible_collections"}
    kept = [top for top in tops if top not in ("..", "ansible_test") and not top.endswith("-info")]
    paths = {path for top in kept for path in [root / top, root / f"{top}.py", *(root / top).rglob("*")]}
    return [(str(path.relative_to(root)), path) for path in sorted(paths) if path.is_file() and path.suffix != ".pyc"]


def pack(folder, name, seen, version=None):
    try:
        package = metadata.distribution(name)
    except metadata.PackageNotFoundError:
        return False
    if package.name not in seen:
        seen.add(package.name)
        needed = [re.match(r"[\w.-]+", each)[0] for each in package.requires or () if "extra" not in each]
        needed += ["markupsafe"] * (package.name.lower() == "jinja2")  # Debian leaves it out.
        requires = [each for each in needed if pack(folder, each, seen)]
        scripts = package.read_text("entry_points.txt") or ""
        write_wheel(folder, package.name, version or package.version, requires, files_of(package), scripts)
    return True


if __name__ == "__main__":
    for argument in sys.argv[2:]:
        # `name=version=needs=path=file` makes a small wheel that holds one file.
        if "=" in argument:
            name, version, needs, path, file = argument.split("=")
            write_wheel(sys.argv[1], name, version, needs.split(), [(path, Path(file))])
        else:
            # `name@version` gives the wheel another number.
            name, _, version = argument.partition("@")
            pack(sys.argv[1], name, set(), version)
