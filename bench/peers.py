"""CPU seconds of NetworKit and graph-tool on one thread, best of five.

Run it beside bench/targets.R, whose rows these are: python bench/peers.py
"""

import time
from collections.abc import Callable

import graph_tool as gt
import graph_tool.topology as topology
import networkit as nk
import numpy as np

N = 10**6
rng = np.random.default_rng(1)
nk.setNumberOfThreads(1)
gt.openmp_set_num_threads(1)


def report(task: str, job: Callable[[], object]) -> None:
    times = []
    for _ in range(5):
        started = time.process_time()
        job()
        times.append(time.process_time() - started)
    print(f"|{task}|{1000 * min(times):.0f} ms|", flush=True)


def ba(m: int) -> nk.Graph:
    return nk.generators.BarabasiAlbertGenerator(m, N).generate()


def zipf() -> nk.Graph:
    degrees = np.rint(2 / np.sqrt(rng.random(N))).astype(int).tolist()
    return nk.generators.ChungLuGenerator(degrees).generate()


def traceroute(graph: gt.Graph) -> None:
    targets = rng.integers(N, size=10**4)
    for source in rng.integers(N, size=10):
        _, parents = topology.shortest_distance(graph, int(source), pred_map=True)
        nodes = targets
        while nodes.size > 0:
            nodes = np.unique(parents.a[nodes[nodes != source]])


report("NetworKit: BA, m = 1", lambda: ba(1))
report("NetworKit: BA, m = 3", lambda: ba(3))
report("NetworKit: Zipf", zipf)
report("NetworKit: ER", lambda: nk.generators.ErdosRenyiGenerator(N, 1e-5).generate())
report("NetworKit: Figure 4's graph", lambda: nk.generators.ErdosRenyiGenerator(12800, 0.025).generate())
network = gt.Graph(np.array(list(ba(3).iterEdges())), directed=False)
report("graph-tool: traceroute", lambda: traceroute(network))
