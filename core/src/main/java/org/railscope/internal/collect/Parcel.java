package org.railscope.internal.collect;

import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;

/** A snapshot on its way: base64 between two marks, since clush carries only lines and login scripts print their own. */
final class Parcel {
    static final String START = "railscope-parcel-start";
    private static final String END = "railscope-parcel-end";

    private Parcel() {}

    /** The script for the node. The shell reads all of the braces before it runs any. */
    static String script(boolean full, int seconds) {
        return "{\nprintf '\\n%s\\n' " + START + "\n(\nset -- --timeout " + seconds + (full ? " --full" : "") + "\n"
                + Collector.script() + "\n) </dev/null | base64\necho " + END + "\n}\n";
    }

    /** Returns whether the node started the script. What cannot be decoded is left for the archive's checksum to show. */
    static boolean unpack(Path received, Path archive) throws IOException {
        boolean started = false;
        try (BufferedReader lines = Files.newBufferedReader(received, StandardCharsets.ISO_8859_1);
                OutputStream out = new BufferedOutputStream(Files.newOutputStream(archive))) {
            for (String line = lines.readLine(); line != null && !line.equals(END); line = lines.readLine()) {
                if (started) {
                    out.write(decode(line));
                }
                started |= line.equals(START);
            }
        }
        return started;
    }

    private static byte[] decode(String line) {
        try {
            return Base64.getDecoder().decode(line);
        } catch (IllegalArgumentException foreignLine) {
            return new byte[0];
        }
    }
}
