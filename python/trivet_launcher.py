"""A wheel's `trivet` command. It stands outside the package, so that it starts without NumPy."""

import os
import sys


def main() -> None:
    here = os.path.dirname(os.path.abspath(__file__))
    os.execv(os.path.join(here, "trivet", "bin", "trivet"), sys.argv)
