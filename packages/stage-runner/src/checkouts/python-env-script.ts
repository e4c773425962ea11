// Runs at each start of the worktree's Python. Packages installed there come first, then the owner's, and whatever
// an editable install finds in the owner's checkout is taken from the worktree instead.
const BORROW = String.raw`
import os, site, sys

def inside(path, folder):
    return path == folder or path.startswith(folder + os.sep)

def moved(path):
    real = os.path.realpath(path)
    if not inside(real, OWNER) or any(inside(real, folder) for folder in KEPT):
        return path
    return WORKTREE + real[len(OWNER):]

class Moved:
    def __init__(self, finder):
        self.finder = finder

    def __getattr__(self, name):
        return getattr(self.finder, name)

    def find_spec(self, name, path=None, target=None):
        spec = self.finder.find_spec(name, path, target)
        if spec is None or not spec.has_location or moved(spec.origin) == spec.origin:
            return spec
        from importlib.util import spec_from_file_location
        origin = moved(spec.origin)
        return spec_from_file_location(name, origin) if os.path.exists(origin) else None

paths, finders, modules = set(sys.path), list(sys.meta_path), set(sys.modules)
for folder in SITES:
    site.addsitedir(folder)
sys.path[:] = [path if path in paths else moved(path) for path in sys.path]
# In a sandbox the owner's folders are hidden, and Python passes over what it cannot see.
sys.path += [moved(path) for path in EDITABLE if moved(path) not in sys.path] + WHEELS
sys.meta_path[:] = [
    Moved(f) if f not in finders and hasattr(f, "find_spec") and "distutils" not in repr(f) else f
    for f in sys.meta_path
]
# setuptools keeps its folders in tables, which also serve namespace packages.
for name in set(sys.modules) - modules:
    if name.startswith("__editable__"):
        mapping, spaces = (getattr(sys.modules[name], table, {}) for table in ("MAPPING", "NAMESPACES"))
        mapping.update({key: moved(path) for key, path in mapping.items()})
        spaces.update({key: [moved(path) for path in folders] for key, folders in spaces.items()})
`;

/** Run by the owner's Python with the new environment's folder, the owner's checkout and the worktree. */
export const CREATE_ENVIRONMENT = String.raw`
import sys
sys.path = [path for path in sys.path if path]
import glob, importlib.util, os, shlex, site, sysconfig, venv

target, owner, worktree = map(os.path.realpath, sys.argv[1:4])
venv.EnvBuilder(symlinks=True, clear=True).create(target)
[packages] = glob.glob(os.path.join(glob.escape(target), "lib", "*", "site-packages"))
python = os.path.join(target, "bin", "python")

def write(path, text):
    with open(path, "w", encoding="utf-8", errors="surrogateescape") as file:
        file.write(text)

sites = [path for path in sys.path if path in site.getsitepackages() + [site.getusersitepackages()]]
# An environment made by uv has no pip, and another pip on the PATH would install somewhere else.
bundled = os.path.join(glob.escape(sysconfig.get_path("stdlib")), "ensurepip", "_bundled", "pip-*.whl")
settings = {
    "OWNER": owner,
    "WORKTREE": worktree,
    "KEPT": [worktree, target] + [os.path.realpath(path) for path in sites],
    "SITES": sites,
    "EDITABLE": [path for path in sys.path if path not in sites and (os.path.realpath(path) + os.sep).startswith(owner + os.sep)],
    "WHEELS": [] if importlib.util.find_spec("pip") else glob.glob(bundled)[:1],
}
header = "".join("%s = %a\n" % setting for setting in settings.items())
write(os.path.join(packages, "_tldrx_borrow.py"), header + ${JSON.stringify(BORROW)})
# These files are read in the order of their names.
write(os.path.join(packages, "zzz_tldrx_borrow.pth"), "import _tldrx_borrow\n")

def launcher(name, *argv):
    path = os.path.join(target, "bin", name)
    if not os.path.lexists(path):
        write(path, '#!/bin/sh\nexec %s "$@"\n' % " ".join(map(shlex.quote, argv)))
        os.chmod(path, 0o755)

for name in ("pip", "pip3", "pip%d.%d" % sys.version_info[:2]):
    launcher(name, python, "-m", "pip")

# A tool's first line names the owner's Python, so each one is started again with the new one.
is_virtual = sys.prefix != sys.base_prefix
own = os.path.dirname(sys.executable)
folders = [own] if is_virtual else [os.path.join(site.getuserbase(), "bin"), sysconfig.get_path("scripts"), own]
for folder in dict.fromkeys(folders):
    for path in glob.glob(os.path.join(glob.escape(folder), "*")):
        if not os.path.isfile(path) or not os.access(path, os.R_OK | os.X_OK):
            continue
        with open(path, "rb") as file:
            lines = os.fsdecode(file.read(1024)).split("\n")
        # Installers go through sh when the path is long or has a space.
        first = lines[1] if len(lines) > 1 and lines[1].startswith("'''exec'") else lines[0]
        if lines[0].startswith("#!") and os.path.join("" if is_virtual else own, "python") in first:
            launcher(os.path.basename(path), python, path)
        elif is_virtual:
            launcher(os.path.basename(path), path)
`;
