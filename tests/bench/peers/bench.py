"""Runs hazemap and the peers, and finds their inputs."""
import csv
import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

HERE = Path(__file__).resolve().parent
BUILD = HERE.parents[2] / "build"
PEER_MISSING = 3


class Skipped(Exception):
    """Something that a row needs is not there; the text says what."""


class Result(NamedTuple):
    seconds: float
    quality: float
    note: str = ""


def output_of(*words: object, environment: dict[str, str] | None = None) -> str:
    command = [str(word) for word in words]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8", env=environment).stdout


def real_data(name: str) -> Path:
    path = Path(os.environ.get("HAZEMAP_DATA", "")) / name
    if not path.exists():
        raise Skipped(f"HAZEMAP_DATA has no {name}")
    return path


def peer(script: str, *job: object) -> Result:
    program = BUILD / "peers/bin" / ("Rscript" if script.endswith(".R") else "python")
    if not program.exists():
        raise Skipped("not installed")
    # OpenBLAS must be free to pick its best kernels. Under rsparse's own threads, it must not start more.
    environment = {name: value for name, value in os.environ.items() if not name.startswith("OPENBLAS_")}
    if script.endswith(".R"):
        environment["OPENBLAS_NUM_THREADS"] = "1"
    try:
        seconds, quality = output_of(program, HERE / script, *job, environment=environment).split()
    except subprocess.CalledProcessError as error:
        if error.returncode == PEER_MISSING:
            raise Skipped("not installed") from error
        raise
    return Result(float(seconds), float(quality))


def hazemap(*words: object) -> str:
    return output_of(BUILD / "release/bin/hazemap", *words)


def table(*words: object) -> list[dict[str, str]]:
    return list(csv.DictReader(hazemap(*words).splitlines()))


def benchmark(program: str, name: str) -> Any:
    options = f"--benchmark_filter={name}", "--benchmark_format=json"
    return json.loads(output_of(BUILD / "release/tests/bench" / program, *options))["benchmarks"][0]


@dataclass
class Bench:
    folder: Path  # for whatever the rows write
    short: bool

    @property
    def project(self) -> Path:
        return self.folder / "project.hazemap"

    def train(self, *words: object) -> Any:
        return json.loads(hazemap("train", *words, "-o", self.project, "--json"))

    def write_table(self, rows: list[list[float]]) -> Path:
        path = self.folder / "table.csv"
        with path.open("w", newline="") as file:
            csv.writer(file).writerows([[f"x{column}" for column in range(len(rows[0]))], *rows])
        return path

    def ten_million_ratings(self) -> Path:
        path = self.folder / "ratings.csv"
        if not path.exists():
            print("Generating ratings", file=sys.stderr)
            output_of(BUILD / "release/tests/bench/generate_data", "ratings", path, 10_000_000)
        return path
