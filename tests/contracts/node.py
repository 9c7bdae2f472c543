"""Running this folder's Node scripts, which read JSON and write JSON."""

import json
import subprocess
from pathlib import Path


def run_node(script, value):
    command = ["node", Path(__file__).with_name(script)]
    done = subprocess.run(command, input=json.dumps(value), capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
