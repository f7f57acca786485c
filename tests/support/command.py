"""Runs the command line with bytes in and out."""
import os
import subprocess


def run(*arguments, data=b"", **options):
    return subprocess.run([os.environ["MAZEWRIGHT_CLI"], *map(str, arguments)], capture_output=True,
                          input=data.encode() if isinstance(data, str) else data, **options)
