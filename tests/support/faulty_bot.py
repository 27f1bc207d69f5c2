"""An outside bot that plays as `random` but has a fault: python faulty_bot.py FAULT LEVEL FOLDER

It leaves in the folder an empty file named after each process that it starts or is. A wrong
answer comes only when burying at the given level.
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

from tractor_desktop.ai.random_player import RandomPlayer
from tractor_desktop.lab.bot_protocol import answer_request

WRONG_LINES = {
    "babble": b"thinking \xff hard\n",
    "illegal": b'{"cards": "RJ"}\n',
}


def main(fault, level, folder):
    Path(folder, str(os.getpid())).touch()
    if fault in ("hang", "linger"):
        child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])
        Path(folder, str(child.pid)).touch()
    out = sys.stdout.buffer
    for line in sys.stdin.buffer:
        request = json.loads(line)
        reply = json.dumps(answer_request(RandomPlayer(), line)).encode() + b"\r\n"
        if fault == "busy" and request["ask"] == "play":
            until = time.process_time() + 0.005
            while time.process_time() < until:
                pass
        if request["ask"] == "bury" and request["rank"] == level:
            if fault == "crash":
                os._exit(3)
            if fault == "hang":
                time.sleep(60)
            while fault == "flood":
                out.write(b"x" * 65536)
            reply = WRONG_LINES.get(fault, reply * (2 if fault == "repeat" else 1))
        out.write(reply)
        out.flush()
    if fault == "linger":
        time.sleep(60)


if __name__ == "__main__":
    main(*sys.argv[1:])
