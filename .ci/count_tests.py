"""Prints how many test cases passed and failed, from Meson's log. Skipped ones are neither."""
import json
import sys


def count(log_path: str) -> tuple[int, int]:
    passed = failed = 0
    with open(log_path, encoding="utf-8") as log:
        for program in map(json.loads, log):
            lines: list[str] = program.get("stdout", "").splitlines()
            failures = sum(line.startswith("not ok") for line in lines)
            passed += sum(line.startswith("ok") and "# SKIP" not in line for line in lines)
            # A program that crashes or hangs has no line for the case that it was in.
            failed += max(failures, program["result"] not in ("OK", "SKIP"))
    return passed, failed


if __name__ == "__main__":
    print(*count(sys.argv[1]))
