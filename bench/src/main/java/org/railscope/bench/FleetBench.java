package org.railscope.bench;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** Compares 1,000 and 10,000 snapshots, which are 32 different ones under new names. */
final class FleetBench {
    private static final int ORIGINALS = 32;
    private static final int SMALL = 1000;
    private static final int LARGE = 10_000;
    /** The header and content of the manifest, which names the host. */
    private static final int MANIFEST_BYTES = 1024;

    private FleetBench() {}

    static void run(Scoreboard board, String launcher, Path samples, Path scratch)
            throws IOException, InterruptedException {
        Path fleet = scratch.resolve("fleet");
        // This one is written last.
        if (!Files.exists(file(fleet, LARGE - LARGE % ORIGINALS - 1))) {
            Path originals = scratch.resolve("fleet-originals");
            new Snapshots(samples).write(originals, ORIGINALS);
            multiply(originals, fleet);
        }
        Command small = Command.of(launcher, "verify", "fleet", fleet.resolve("0"));
        Command large = Command.of(launcher, "verify", "fleet", fleet);
        board.report("10,000 snapshots against 1,000, time", large.seconds() / small.seconds(), 12, "x");
        board.report("10,000 snapshots, memory", large.peakMegabytes(), 2000, "MB");
    }

    private static Path file(Path fleet, int number) {
        return fleet.resolve(number / SMALL + "/n%06d.tar.gz".formatted(number));
    }

    /** A gzip file may be several joined, so the bulk is compressed only once for each original. */
    private static void multiply(Path originals, Path fleet) throws IOException {
        for (int original = 0; original < ORIGINALS; original++) {
            String host = "gpu%04d".formatted(original);
            String manifest;
            byte[] bulk;
            try (InputStream tar = new GZIPInputStream(Files.newInputStream(originals.resolve(host + ".tar.gz")))) {
                manifest = new String(tar.readNBytes(MANIFEST_BYTES), StandardCharsets.ISO_8859_1);
                bulk = gzip(tar.readAllBytes());
            }
            for (int number = original; number < LARGE; number += ORIGINALS) {
                Path file = file(fleet, number);
                Files.createDirectories(fleet.resolve(Integer.toString(number / SMALL)));
                String renamed = manifest.replace("host: " + host, "host: n%06d".formatted(number));
                Files.write(file, gzip(renamed.getBytes(StandardCharsets.ISO_8859_1)));
                Files.write(file, bulk, StandardOpenOption.APPEND);
            }
        }
    }

    private static byte[] gzip(byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(bytes);
        }
        return packed.toByteArray();
    }
}
