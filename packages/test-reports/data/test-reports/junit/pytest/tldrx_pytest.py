"""Writes a line of JSON for each thing that happens in a run of pytest. PYTEST_DONT_REWRITE"""
import collections
import json
import os
import tempfile

import pytest

FOLDER = os.path.dirname(os.path.abspath(__file__))
# Its value is 1 below the command's own pytest, and more below one that a test started.
DEPTH = "TLDRX_PYTEST_DEPTH"

with open(os.path.join(FOLDER, "settings.json"), encoding="utf-8") as settings_file:
    SETTINGS = json.load(settings_file)


class Log:
    def __init__(self):
        # Opened now and never buffered: a test may replace `open`, or end the process.
        self.file = open(tempfile.mkstemp(".jsonl", dir=os.path.join(os.path.dirname(FOLDER), "events"))[0], "wb", buffering=0)
        self.encode = json.JSONEncoder().encode

    def write(self, event, **fields):
        self.file.write((self.encode(dict(fields, event=event)) + "\n").encode())

    def end(self):
        self.write("end")
        self.file.close()


def path_of(node):
    return str(getattr(node, "path", None) or node.fspath)


def is_file(collector):
    return isinstance(collector, pytest.File) and not isinstance(collector, pytest.Package)


def message_of(report):
    crash = getattr(getattr(report.longrepr, "reprcrash", None), "message", None)
    text = report.longreprtext
    errors = [line[1:].strip() for line in text.splitlines() if line.startswith("E ")]
    return (crash or "\n".join(errors) or text)[:2000]


class Reporter:
    def __init__(self, config):
        self.log = Log()
        self.rootdir = str(getattr(config, "rootpath", None) or config.rootdir)
        self.paths = {}
        self.running = {}
        self.is_planned = False
        self.problems = set()

    def file_of(self, nodeid):
        return self.paths.get(nodeid) or self.rootdir + "/" + nodeid.partition("::")[0]

    def plan(self, nodeids):
        # Each worker of xdist collects the same tests.
        if not self.is_planned:
            for file, tests in collections.Counter(map(self.file_of, nodeids)).items():
                self.log.write("plan", file=file, tests=str(tests))
        self.is_planned = True

    def pytest_collectstart(self, collector):
        if is_file(collector):
            self.paths[collector.nodeid] = path_of(collector)
            self.log.write("collect", file=path_of(collector))

    def pytest_collectreport(self, report):
        file = self.file_of(report.nodeid)
        if report.passed or (file, report.outcome) in self.problems:
            return
        self.problems.add((file, report.outcome))
        if report.failed:
            self.log.write("broken", file=file, message=message_of(report))
        else:
            self.log.write("test", file=file, name="(the whole file)", status="skipped")

    def pytest_collection_finish(self, session):
        # The id of a test outside pytest's rootdir does not give its file.
        self.paths.update((item.nodeid, path_of(item)) for item in session.items)
        self.plan(item.nodeid for item in session.items)

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_node_collection_finished(self, ids):
        self.plan(ids)

    def pytest_runtest_logreport(self, report):
        result = self.running.setdefault(report.nodeid, {})
        is_subtest = hasattr(report, "context")
        if report.outcome == "rerun":
            result.clear()
        elif report.failed and result.get("status") != "failed":
            result.update(status="failed", message=message_of(report))
        elif not is_subtest and (report.skipped or report.when == "call"):
            result.setdefault("status", "skipped" if report.skipped or hasattr(report, "wasxfail") else "passed")
        # xdist reports a worker's crash under a phase of its own.
        if report.when not in ("setup", "call") and self.running.pop(report.nodeid):
            self.log.write("test", file=self.file_of(report.nodeid), name=report.nodeid.partition("::")[2], **result)

    def pytest_keyboard_interrupt(self, excinfo):
        self.log.write("stopped", message=excinfo.exconly())

    def pytest_internalerror(self, excinfo):
        self.log.write("stopped", message=excinfo.exconly())

    def pytest_unconfigure(self):
        self.log.end()


class KeepGoing:
    """One failure must not hide another."""

    def __init__(self, config):
        self.would_stop = not (config.option.continue_on_collection_errors or getattr(config.option, "numprocesses", 0))
        self.has_error = False
        config.option.continue_on_collection_errors = True
        config.option.maxfail = 0

    def pytest_collectreport(self, report):
        self.has_error = self.has_error or report.failed

    def pytest_sessionfinish(self, session):
        if self.would_stop and self.has_error:
            session.exitstatus = pytest.ExitCode.INTERRUPTED


class OnlyFiles:
    def __init__(self, config):
        self.files = set(map(os.path.realpath, SETTINGS["only"]))
        # pytest refuses a `file::test` that it does not find, so such a file is still collected.
        self.named = {os.path.realpath(str(arg).partition("::")[0]) for arg in config.args if "::" in str(arg)}

    def pytest_sessionstart(self, session):
        # A few files cannot reach the coverage that is asked of all.
        coverage = session.config.pluginmanager.get_plugin("_cov")
        if coverage:
            coverage.options.cov_fail_under = 0

    @pytest.hookimpl(tryfirst=True)
    def pytest_make_collect_report(self, collector):
        from _pytest.reports import CollectReport

        path = os.path.realpath(path_of(collector))
        if is_file(collector) and path not in self.files and path not in self.named:
            return CollectReport(collector.nodeid, "passed", None, [])
        return None

    def pytest_collection_modifyitems(self, items):
        items[:] = [item for item in items if os.path.realpath(path_of(item)) in self.files]

    def pytest_sessionfinish(self, session):
        if session.exitstatus == pytest.ExitCode.NO_TESTS_COLLECTED:
            session.exitstatus = pytest.ExitCode.OK


def is_outermost():
    return DEPTH not in os.environ and "PYTEST_CURRENT_TEST" not in os.environ


@pytest.hookimpl(hookwrapper=True)
def pytest_load_initial_conftests(early_config):
    excinfo = (yield).excinfo
    options = early_config.known_args_namespace
    if excinfo and hasattr(excinfo[1], "path") and is_outermost() and not (options.help or options.version):
        log = Log()
        log.write("broken", file=str(excinfo[1].path), message=str(excinfo[1]))
        log.end()


@pytest.hookimpl(tryfirst=True)
def pytest_configure(config):
    before = os.environ.get(DEPTH)
    is_worker = hasattr(config, "workerinput")
    is_own = before == "1" if is_worker else is_outermost()
    if not is_worker:
        os.environ[DEPTH] = "1" if is_own else "2"
        config.add_cleanup(lambda: os.environ.update({DEPTH: before}) if before else os.environ.pop(DEPTH, None))
    lists = "collectonly help version markers showfixtures show_fixtures_per_test setuponly setupplan cacheshow"
    if not is_own or any(getattr(config.option, name, None) for name in lists.split()):
        return
    config.pluginmanager.register(KeepGoing(config))
    if SETTINGS["only"] is not None:
        config.pluginmanager.register(OnlyFiles(config))
    if not is_worker:
        config.pluginmanager.register(Reporter(config))
