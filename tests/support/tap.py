"""Runs a module's unittest cases, and reports them to Meson as TAP."""
import sys
import traceback
import unittest


class Report(unittest.TestResult):
    def say(self, verdict, test, note=""):
        name = test.id().removeprefix("__main__.")
        print(f"{verdict} {name.replace('#', '')}{note}", flush=True)
        self.n_lines += 1

    n_lines = 0

    def addSuccess(self, test):
        self.say("ok", test)

    def addSkip(self, test, reason):
        self.say("ok", test, f" # SKIP {reason}")

    def addError(self, test, err):
        self.say("not ok", test)
        traceback.print_exception(*err)

    addFailure = addError

    def addSubTest(self, test, subtest, err):
        if err is not None:
            self.addError(subtest, err)


def main():
    """Arguments choose the tests whose names contain them."""
    loader = unittest.TestLoader()
    loader.testNamePatterns = [f"*{word}*" for word in sys.argv[1:]] or None
    report = Report()
    loader.loadTestsFromModule(sys.modules["__main__"]).run(report)
    print(f"1..{report.n_lines}")
