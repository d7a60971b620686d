"""The peers in Python. `python peers.py JOB ARGUMENT...` prints the job's seconds and its quality.

Without the job's package, the exit status is 3.
"""
import sys
import tarfile
from collections.abc import Callable
from statistics import fmean
from time import perf_counter

from scores import Spot, neighbour_vote

Result = tuple[float, float]


def kmeans_pass(table: str) -> Result:
    """One of ten passes with as many centres as a 75x50 map has. Quality: the quantization error."""
    import numpy
    from sklearn.cluster import KMeans

    rows = numpy.loadtxt(table, numpy.float32, delimiter=",", skiprows=1)
    start = perf_counter()
    model = KMeans(3750, init=rows[:3750], n_init=1, max_iter=9, tol=0).fit(rows)
    seconds = (perf_counter() - start) / (model.n_iter_ + 1)  # a last pass assigns the rows
    return seconds, numpy.linalg.norm(rows - model.cluster_centers_[model.labels_], axis=1).mean()


def svdpp(folder: str, folds: str) -> Result:
    """The mean of the first so many folds. Quality: the RMSE."""
    from surprise import Dataset, Reader, SVDpp, accuracy
    from surprise.model_selection import PredefinedKFold

    files = [(f"{folder}/train{fold}", f"{folder}/test{fold}") for fold in range(int(folds))]
    results = []
    for train, test in PredefinedKFold().split(Dataset.load_from_folds(files, Reader(sep="\t"))):
        start = perf_counter()
        model = SVDpp(n_factors=20, cache_ratings=True, random_state=1).fit(train)
        results.append((perf_counter() - start, accuracy.rmse(model.test(test), verbose=False)))
    return fmean(seconds for seconds, _ in results), fmean(rmse for _, rmse in results)


def read_posts(archive: str) -> tuple[list[str], list[str]]:
    """The texts, and the group of each."""
    texts, groups = [], []
    with tarfile.open(archive) as files:
        for member in files:
            if file := files.extractfile(member):
                texts.append(file.read().decode())
                groups.append(member.name.split("/")[-2])
    return texts, groups


def lda(train: str, test: str, passes: str) -> Result:
    """Quality: the neighbour vote, here among 100 topic shares rather than on a map."""
    from sklearn.decomposition import LatentDirichletAllocation
    from sklearn.feature_extraction.text import CountVectorizer
    from sklearn.neighbors import KNeighborsClassifier

    start = perf_counter()
    (known, known_groups), (unseen, unseen_groups) = read_posts(train), read_posts(test)
    words = CountVectorizer(stop_words="english", min_df=5)
    model = LatentDirichletAllocation(100, max_iter=int(passes), n_jobs=-1, random_state=1)
    known_topics = model.fit_transform(words.fit_transform(known))
    unseen_topics = model.transform(words.transform(unseen))
    seconds = perf_counter() - start
    return seconds, KNeighborsClassifier(15).fit(known_topics, known_groups).score(unseen_topics, unseen_groups)


def lsa_tsne(train: str, test: str) -> Result:
    """t-SNE cannot place new rows, so it sees the test posts too. Quality: the neighbour vote."""
    from sklearn.decomposition import TruncatedSVD
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.manifold import TSNE
    from sklearn.preprocessing import normalize

    start = perf_counter()
    (known, known_groups), (unseen, unseen_groups) = read_posts(train), read_posts(test)
    weights = TfidfVectorizer(stop_words="english", min_df=5, sublinear_tf=True).fit_transform(known + unseen)
    topics = normalize(TruncatedSVD(100, random_state=1).fit_transform(weights))
    places = TSNE(n_jobs=-1, random_state=1).fit_transform(topics)
    seconds = perf_counter() - start
    spots = [Spot(complex(x, y), group) for (x, y), group in zip(places, known_groups + unseen_groups)]
    return seconds, neighbour_vote(spots[: len(known)], spots[len(known) :])


def polars_matrix(file: str) -> Result:
    """Ids are text, as they are to hazemap. Quality: the number of ratings."""
    import polars
    from scipy.sparse import csr_array

    start = perf_counter()
    ids = {name: polars.Categorical(polars.Categories(name)) for name in ("user", "item")}
    table = polars.read_csv(file, schema={**ids, "rating": polars.Float32})
    users, items = (table[name].to_physical().to_numpy().view("int32") for name in ids)
    matrix = csr_array((table["rating"].to_numpy(), (users, items)))
    return perf_counter() - start, matrix.nnz


JOBS: list[Callable[..., Result]] = [kmeans_pass, svdpp, lda, lsa_tsne, polars_matrix]

if __name__ == "__main__":
    try:
        print(*{job.__name__: job for job in JOBS}[sys.argv[1]](*sys.argv[2:]))
    except ModuleNotFoundError:
        sys.exit(3)
