package org.railscope.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A command to be measured. Its output is thrown away, and an exit status above 1 is an error. */
record Command(List<String> words) {
    private static final long POLL_MILLIS = 2;

    static Command of(Object... words) {
        return new Command(Stream.of(words).map(Object::toString).toList());
    }

    private Process start() throws IOException {
        ProcessBuilder builder = new ProcessBuilder(words).redirectErrorStream(true);
        builder.environment().put("LC_ALL", "C");
        // Not /dev/null, for which grep stops at the first match.
        File output = File.createTempFile("railscope-bench", ".out");
        output.deleteOnExit();
        return builder.redirectOutput(output).start();
    }

    private void await(Process process) throws IOException, InterruptedException {
        if (process.waitFor() > 1) {
            throw new IOException(String.join(" ", words) + " ended with status " + process.exitValue());
        }
    }

    double seconds() throws IOException, InterruptedException {
        long started = System.nanoTime();
        await(start());
        return (System.nanoTime() - started) / 1e9;
    }

    /** The peak resident size, from a run of its own because the polling costs time. Linux only. */
    double peakMegabytes() throws IOException, InterruptedException {
        Process process = start();
        Path status = Path.of("/proc", Long.toString(process.pid()), "status");
        long kibibytes = 0;
        while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
            kibibytes = Math.max(kibibytes, highWater(status));
        }
        await(process);
        return kibibytes * 1024 / 1e6;
    }

    private static long highWater(Path status) {
        try {
            return Files.readAllLines(status).stream()
                    .filter(line -> line.startsWith("VmHWM:"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                    .findFirst()
                    .orElse(0);
        } catch (IOException justEnded) {
            return 0;
        }
    }
}
