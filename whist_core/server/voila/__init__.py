"""Kernels, and all that leans on the insides of Voilà, Jupyter or anywidget.

Each workaround says what it works round, and pyproject.toml has an upper bound on each library that
they lean on. One that is for speed stays only if it is worth a tenth of a class's wait. Run on a
copy with each taken out, `python -m tests.benchmarks.lesson_cost` gave these milliseconds a pupil:

    Compressing each script once (assets.py)          82 of CPU, and 168 without
    Making tables in one request (notebook.py)        82 of CPU, and 107 without
    Compiling the template once (templating.py)       82 of CPU, and 103 without
    Sending Voilà's chunks with it (assets.py)        82 of CPU, and 13% more without
    Not waiting for a kernel's silence (`Client`)     90 by the clock, and 171 without
    No debugger, less collection (`ThisPython`)       210 of CPU to start, and 265 without
"""
