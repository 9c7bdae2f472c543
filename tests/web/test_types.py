"""The page's modules agree with the API's contract, and with each other, under strict TypeScript."""

import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]
MODULES = ROOT / "tests/node/node_modules"


def run(program, *arguments):
    done = subprocess.run([MODULES / ".bin" / program, *arguments], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_page_type_checks_against_the_contract():
    names = ("--root-types", "--root-types-no-schema-prefix", "--default-non-nullable=false")
    run("openapi-typescript", "openapi/openapi.json", *names, "--output", MODULES / ".cache/api.d.ts")
    run("tsc", "--project", "tests/web/tsconfig.json")
