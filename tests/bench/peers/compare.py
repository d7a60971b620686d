"""Times hazemap beside its peers on the same work, and prints a Markdown table."""
import json
import zipfile
from argparse import ArgumentParser
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

from bench import Bench, Result, Skipped, benchmark, hazemap, peer, real_data, table
from scores import Spot, neighbour_vote

# hazemap's result, and how to get the peer's.
Contest = tuple[Result, Callable[[], Result]]


def online_som(bench: Bench) -> Contest:
    bench.train(real_data("ml-100k"), "--components", 10, "--methods", "none")
    movies = table("export", bench.project, "--table", "factors", "--side", "items")
    rows = bench.write_table([[float(movie[f"mean{k}"]) for k in range(1, 11)] for movie in movies])
    ours = bench.train(rows, "--kind", "table", "--scale", "none", "--preset", "paper", "--size", "30x30")

    def theirs() -> Result:
        if not bench.short:
            return peer("peers.R", "online_som", rows, 1500)
        tenth = peer("peers.R", "online_som", rows, 150)
        return Result(10 * tenth.seconds, tenth.quality, "150 epochs, times 10")

    return Result(ours["seconds"]["maps"], ours["maps"][0]["rows"]["quantization_error"]), theirs


def batch_som(fade: float, bench: Bench) -> Contest:
    """Each column's spread is `fade` times that of the one before. The start and the last search count as well."""
    random = Random(1)
    rows = bench.write_table([[round(random.gauss(0, fade**k), 4) for k in range(50)] for _ in range(100_000)])
    options = "--kind", "table", "--scale", "none", "--methods", "som"
    ours = bench.train(rows, *options, "--size", "75x50", "--epochs", 40)
    error = ours["maps"][0]["rows"]["quantization_error"]
    return Result(ours["seconds"]["maps"] / 40, error), partial(peer, "peers.py", "kmeans_pass", rows)


def factors(bench: Bench) -> Contest:
    lines = real_data("ml-100k/u.data").read_text().splitlines(keepends=True)
    runs = []
    for fold, first in enumerate(range(0, 100_000, 20_000)):
        train, test = bench.folder / f"train{fold}", bench.folder / f"test{fold}"
        train.write_text("".join(lines[:first] + lines[first + 20_000 :]))
        test.write_text("".join(lines[first : first + 20_000]))
        runs.append(bench.train(train, "--test", test, "--components", 20, "--methods", "none"))

    def theirs() -> Result:
        result = peer("peers.py", "svdpp", bench.folder, 1 if bench.short else 5)
        return result._replace(note="first fold only" if bench.short else "")

    seconds = fmean(run["seconds"]["factors"] for run in runs)
    return Result(seconds, fmean(run["factors"]["test_rmse"] for run in runs)), theirs


def to_target(_: Bench) -> Contest:
    """hazemap runs until each fold is there. rsparse levels off just above, and stops as soon as it does."""
    ratings = real_data("ml-100k/u.data")
    ours = benchmark("factors_bench", "To915")
    return Result(ours["real_time"] / 1000, ours["rmse"]), partial(peer, "peers.R", "als_folds", ratings, 20, 4)


def iteration(bench: Bench) -> Contest:
    """The difference between two runs leaves out the set-up."""
    ratings, rank, few, many = bench.ten_million_ratings(), 20, 2, 12
    first, second = (
        bench.train(ratings, "--components", rank, "--iterations", count, "--methods", "none") for count in (few, many)
    )
    seconds = (second["seconds"]["factors"] - first["seconds"]["factors"]) / (many - few)
    theirs = partial(peer, "peers.R", "als_iteration", ratings, rank, few, many)
    return Result(seconds, second["factors"]["test_rmse"]), theirs


def msnbc(bench: Bench) -> Contest:
    text = zipfile.Path(real_data("msnbc/msnbc990928.zip"), "msnbc990928.seq").read_text()
    visits = [line for line in text.splitlines(keepends=True) if line[0].isdigit()]
    train, test = bench.folder / "visits.txt", bench.folder / "later.txt"
    train.write_text("".join(visits[:100_000]))
    test.write_text("".join(visits[100_000:188_181]))
    options = train, "--kind", "sequences", "--layout", "lines", "--model", "gtm"
    seconds = bench.train(*options, "--holdout", 0)["seconds"]["gtm"]

    def theirs() -> Result:
        raise Skipped("none is packaged")

    return Result(seconds, bench.train(*options, "--test", test)["gtm"]["test_perplexity"]), theirs


def newsgroups(job: str, bench: Bench) -> Contest:
    """From the archives to a place for every post."""
    train, test = real_data("newsgroups/train.tar.gz"), real_data("newsgroups/test.tar.gz")
    start = perf_counter()
    bench.train(train, "--model", "gtm", "--holdout", 0)
    placed = table("export", bench.project, "--table", "members"), table("place", bench.project, test)
    seconds = perf_counter() - start
    known, unseen = (
        [Spot(complex(float(post["x"]), float(post["y"])), post["id"].split("/")[-2]) for post in posts]
        for posts in placed
    )

    def theirs() -> Result:
        if job != "lda":
            return peer("peers.py", job, train, test)
        result = peer("peers.py", job, train, test, 3 if bench.short else 10)
        return result._replace(note="3 passes of the usual 10" if bench.short else "")

    return Result(seconds, neighbour_vote(known, unseen)), theirs


def read_csv(bench: Bench) -> Contest:
    ratings = bench.ten_million_ratings()
    start = perf_counter()
    count = json.loads(hazemap("inspect", ratings, "--json"))["ratings"]
    return Result(perf_counter() - start, count), partial(peer, "peers.py", "polars_matrix", ratings)


class Row(NamedTuple):
    work: str
    peer: str
    quality: str  # a format
    goal: float | None
    run: Callable[[Bench], Contest]


ERROR, RMSE, VOTE = "error {:.3f}", "RMSE {:.4f}", "vote {:.1%}"
BATCH = "Batch SOM epoch, 100,000×50, 75×50, synthetic"
ROWS = {
    "online": Row("Online SOM, 1,682×10, 30×30, 1,500 epochs", "R kohonen", ERROR, 35, online_som),
    "batch": Row(f"{BATCH}, fading columns", "scikit-learn k-means pass", ERROR, 2.5, partial(batch_som, 0.95)),
    "noise": Row(f"{BATCH}, pure noise", "scikit-learn k-means pass", ERROR, 2.5, partial(batch_som, 1)),
    "factors": Row("Factors, MovieLens 100k, 20 components", "Surprise SVD++", RMSE, 50, factors),
    "target": Row("Time to RMSE 0.915 on those folds", "rsparse ALS", RMSE, 2, to_target),
    "iteration": Row("An iteration at rank 20, 10 million synthetic ratings", "rsparse ALS", RMSE, 2, iteration),
    "msnbc": Row("GTM, 100,000 msnbc visits, 100 iterations", "", "perplexity {:.3f}", None, msnbc),
    "lda": Row("Ten newsgroups", "scikit-learn LDA, 100 topics", VOTE, None, partial(newsgroups, "lda")),
    "tsne": Row("Ten newsgroups", "scikit-learn LSA with t-SNE", VOTE, 10, partial(newsgroups, "lsa_tsne")),
    "csv": Row("10 million synthetic CSV ratings to a matrix", "Polars with SciPy", "{:,.0f} ratings", 2, read_csv),
}


def cells(row: Row, bench: Bench) -> list[str]:
    def describe(result: Result) -> str:
        note = f" ({result.note})" if result.note else ""
        return f"{result.seconds:#.3g} s, {row.quality.format(result.quality)}{note}"

    try:
        ours, run_peer = row.run(bench)
    except Skipped as reason:
        return [f"skipped: {reason}", row.peer, "", "", ""]
    try:
        theirs = run_peer()
    except Skipped as reason:
        return [describe(ours), row.peer, f"skipped: {reason}", "", ""]
    ratio = theirs.seconds / ours.seconds
    verdict = f"{row.goal}×, {'met' if ratio >= row.goal else '**missed**'}" if row.goal else ""
    return [describe(ours), row.peer, describe(theirs), f"{ratio:.1f}×", verdict]


def main() -> None:
    parser = ArgumentParser(prog="./dev bench --peers", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"some of {', '.join(ROWS)}; by default all")
    parser.add_argument("--short", action="store_true", help="shorten the slowest peers' runs, and say so")
    options = parser.parse_args()
    if unknown := [name for name in options.rows if name not in ROWS]:
        parser.error(f"there is no row {unknown[0]}")
    print("| Work | hazemap | Peer | Peer's result | Ratio | Goal |\n|---|---|---|---|---|---|")
    with TemporaryDirectory() as folder:
        for name in options.rows or ROWS:
            row = ROWS[name]
            print("|", " | ".join([row.work, *cells(row, Bench(Path(folder), options.short))]), "|", flush=True)


if __name__ == "__main__":
    main()
