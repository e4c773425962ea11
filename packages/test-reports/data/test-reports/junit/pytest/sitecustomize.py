# Every Python that the command starts runs this, Python 2 too. It waits for pytest to start, and then hands it the plugin.
# PYTEST_PLUGINS would break a command that replaces PYTHONPATH, and an entry point can be switched off.
import os
import sys

FOLDER = os.path.dirname(os.path.abspath(__file__))
PLUGIN = "tldrx_pytest"


class Finder(object):
    def find_spec(self, name, path=None, target=None):
        if name == PLUGIN:
            from importlib.util import spec_from_file_location

            return spec_from_file_location(name, os.path.join(FOLDER, name + ".py"))
        # pytest imports this as it starts, and then reads `pytest_plugins` of each of its own plugins that follow.
        if name == "_pytest.helpconfig":
            import _pytest.python

            _pytest.python.pytest_plugins = [PLUGIN]
        return None

    def invalidate_caches(self):
        pass


sys.path[:] = [entry for entry in sys.path if os.path.abspath(entry) != FOLDER]
if sys.version_info >= (3, 6):
    sys.meta_path.insert(0, Finder())

# The module that this one hides still runs.
this = sys.modules.pop("sitecustomize")
try:
    import sitecustomize
except ImportError as error:
    if getattr(error, "name", "sitecustomize") != "sitecustomize":
        raise
finally:
    sys.modules.setdefault("sitecustomize", this)
