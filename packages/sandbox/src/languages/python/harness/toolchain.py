"""Prints the real paths of Python, its prefix and its package folders, which the sandbox must be able to read."""

import os
import site
import sys

for path in (sys.executable, sys.base_prefix, *filter(os.path.isdir, site.getsitepackages())):
    print(os.path.realpath(path))
