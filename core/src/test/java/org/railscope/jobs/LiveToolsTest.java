package org.railscope.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.railscope.result.Diagnosis;

class LiveToolsTest {
    private static final String BEHIND = """
            #0-0 (27a079b828ff1a75) MISMATCH
              Communicator ranks have different AllReduce operation counts
              7 ranks have launched up to operation 641
              Rank 5 has launched up to operation 640 -- GPU 1 managed by process 14005 on node 198.18.0.2
            """;

    @TempDir
    Path folder;

    @Test
    void oneRasReadingOnlySuggestsARank() {
        assertThat(new Incident(folder, 2).start().file("ras.txt", BEHIND).verdict())
                .isEqualTo("nccl.rank-missing POSSIBLE [gpu002] [5]");
    }

    @Test
    void twoEqualRasReadingsShowAStandstill() {
        assertThat(new Incident(folder, 2)
                        .start()
                        .file("ras1.txt", BEHIND)
                        .file("ras2.txt", BEHIND)
                        .verdict())
                .isEqualTo("nccl.rank-missing LIKELY [gpu002] [5]");
    }

    @Test
    void ranksThatAreAheadAreNotBlamed() {
        assertThat(new Incident(folder, 2)
                        .file("ras.txt", BEHIND.replace("640", "642"))
                        .verdict())
                .isEqualTo("nccl.timeout POSSIBLE [] []");
    }

    @Test
    void readsRasJson() {
        String report = """
                {
                  "communicators_count": 1,
                  "communicators": [{
                    "hash": "0x27a0", "size": 8,
                    "ranks": [{"rank": 0, "host": "198.18.0.1", "pid": 14000, "collective_counts": {"AllReduce": 9}}],
                    "missing_ranks": [{"rank": 6, "host": "198.18.0.2", "pid": 14006,
                      "status": {"unresponsive": false, "considered_dead": true}}]
                  }]
                }
                """;

        assertThat(new Incident(folder, 2).start().file("ras.json", report).verdict())
                .isEqualTo("nccl.rank-missing LIKELY [gpu002] [6]");
    }

    private static String stack(int pid, String frame) {
        return "Process " + pid + ": python train.py\nPython v3.11.9 (/usr/bin/python3.11)\n\nThread " + pid
                + " (idle): \"MainThread\"\n    " + frame + "\n    main (train.py:80)\n";
    }

    @Test
    void namesTheStackThatIsNotWaiting() {
        Incident job = new Incident(folder, 1);
        job.each(rank -> job.file(
                "rank" + rank + ".txt",
                stack(
                        70 + rank,
                        rank == 2 ? "read (data.py:31)" : "barrier (torch/distributed/distributed_c10d.py:4164)")));
        job.file("loader.txt", stack(90, "_worker_loop (torch/utils/data/_utils/worker.py:317)"));

        Diagnosis diagnosis = job.diagnose();

        assertThat(Incident.verdict(diagnosis)).isEqualTo("nccl.rank-missing LIKELY [] [2]");
        assertThat(diagnosis.causes().get(0).finding().summary()).contains("read (data.py:31)");
    }

    @Test
    void anOomKilledPodNamesItsNode() {
        String pods = """
                {
                    "apiVersion": "v1",
                    "items": [
                        {
                            "metadata": {"name": "train-0"},
                            "spec": {"nodeName": "gpu001"},
                            "status": {"phase": "Running"}
                        },
                        {
                            "metadata": {"name": "train-1"},
                            "spec": {"nodeName": "gpu002"},
                            "status": {"phase": "Failed", "containerStatuses": [{"state": {"terminated": {
                                "exitCode": 137,
                                "reason": "OOMKilled"
                            }}}]}
                        }
                    ]
                }
                """;

        Diagnosis diagnosis = new Incident(folder, 2).file("pods.json", pods).diagnose();

        assertThat(Incident.verdict(diagnosis)).isEqualTo("host.out-of-memory LIKELY [gpu002] []");
        assertThat(diagnosis.exclude()).isEmpty();
    }
}
