"""The peers of brown-svm. Each prints one JSON object, with the CPU seconds of the learning alone.

  peers.py brown SENTENCES.json CLUSTERS      needs brown-clustering
  peers.py svm FOLDER DIMENSIONS COST TOLERANCE    needs scikit-learn; FOLDER holds a matrix's raw arrays
"""
import json
import os
import sys
import time

os.environ.update(NUMBA_NUM_THREADS="1", OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", TQDM_DISABLE="1")


def brown(path, clusters):
    from brown_clustering import BigramCorpus, BrownClustering

    def cluster(sentences, count):
        # It cannot do without smoothing, and its default of 1 would cost it mutual information.
        return BrownClustering(BigramCorpus(sentences, alpha=1e-9), count).train()

    cluster([list("abcabd")], 2)  # Compiles it, off the clock.
    with open(path, encoding="utf-8") as source:
        sentences = json.load(source)
    began = time.process_time()
    found = cluster(sentences, int(clusters))
    return {"seconds": time.process_time() - began, "clusters": found}


def svm(folder, dimensions, cost, tolerance):
    import numpy as np
    from scipy.sparse import csr_matrix
    from sklearn.svm import LinearSVC

    def load(name, kind):
        return np.fromfile(os.path.join(folder, name), kind)

    labels = load("labels", np.int8)
    rows = csr_matrix((load("values", np.float32).astype(float), load("indices", np.int32), load("starts", np.int32)), (len(labels), int(dimensions)))
    rows.sort_indices()
    began = time.process_time()
    model = LinearSVC(C=float(cost), loss="hinge", dual=True, tol=float(tolerance), random_state=1).fit(rows, labels)
    seconds = time.process_time() - began
    losses = np.maximum(0, 1 - labels * model.decision_function(rows)).sum()
    return {"seconds": seconds, "objective": ((model.coef_**2).sum() + model.intercept_[0] ** 2) / 2 + float(cost) * losses}


if __name__ == "__main__":
    print(json.dumps({"brown": brown, "svm": svm}[sys.argv[1]](*sys.argv[2:])))
