"""Long calls leave the GIL to other threads, stop at Ctrl-C, and survive a fork."""

import os
import subprocess
import sys

import pytest

# None of these ends within hours. The thread that interrupts can only run if the GIL is released.
INTERRUPTED = """
import _thread, threading, numeron
threading.Timer(0.3, _thread.interrupt_main).start()
try:
    numeron.{call}
except KeyboardInterrupt:
    print(numeron.evaluate("first").total)
"""

FORKED = """
import multiprocessing, numeron
def total(_):
    return numeron.evaluate("minimax").total + len(numeron.advise(["0123=0-1"], strategy="minimax").call)
expected = total(0)
with multiprocessing.get_context("fork").Pool(2) as pool:
    print(pool.map(total, [0, 1]) == [expected, expected])
"""


def run(code):
    return subprocess.check_output([sys.executable, "-c", code], text=True, timeout=120).strip()


@pytest.mark.parametrize(
    "call",
    [
        "solve(digits=5)",
        "evaluate('master', games=10**8)",
        "arena('master', 'classic', games=10**8)",
        "arena(lambda view: view.candidates[0], 'classic', games=10**8)",
    ],
)
def test_ctrl_c_stops_a_long_call(call):
    assert run(INTERRUPTED.format(call=call)) == "3792"


@pytest.mark.skipif(os.name != "posix", reason="it asks after a process by its number")
def test_a_thinking_bot_ends_with_the_interpreter(tmp_path):
    noted = tmp_path / "pid"
    bot = f"cmd:sh -c 'echo $$ >{noted}; exec sleep 600'"
    run(INTERRUPTED.format(call=f"evaluate({bot!r}, move_time=600, threads=1)"))
    with pytest.raises(ProcessLookupError):
        os.kill(int(noted.read_text()), 0)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="Windows has no fork")
def test_a_forked_process_works_on():
    assert run(FORKED) == "True"
