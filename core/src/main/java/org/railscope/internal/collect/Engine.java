package org.railscope.internal.collect;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.railscope.internal.model.Words;
import org.railscope.result.FleetCollection.Outcome;

/** A program that runs a command on another node. A node's name is always one argument, and never part of a shell's text. */
public enum Engine {
    SSH,
    CLUSH,
    SRUN,
    KUBECTL;

    private static final int CONNECT_SECONDS = 10;
    private static final Pattern NO_CONNECTION = Pattern.compile(
            "ssh: connect to host .*: (?:Connection refused|Connection timed out|No route to host|Host is down)"
                    + "|Task launch for .* failed on node .*: (?:Communication connection failure|Connection refused)"
                    + "|Node failure on |error dialing backend");
    private static final Pattern NO_REPLY =
            Pattern.compile("timed out during banner exchange|Task launch for .* failed on node .*: Socket timed out");

    /** The arguments that run {@code sh -s} on the node. {@code options} are the user's own, and win where they can. */
    List<String> arguments(String node, List<String> options, boolean sudo, int seconds) {
        List<String> words = new ArrayList<>();
        if (this == SRUN) {
            // The last of two like options counts for srun, and the first for ssh.
            words.addAll(List.of(
                    "--job-name=railscope",
                    "--overlap",
                    "--mpi=none",
                    "--cpu-bind=none",
                    "--immediate=" + CONNECT_SECONDS,
                    "--time=" + (seconds / 60 + 2)));
        } else if (this == KUBECTL) {
            words.add("exec");
        }
        words.addAll(options);
        words.addAll(
                switch (this) {
                    case SSH ->
                        List.of("-T", "-o", "BatchMode=yes", "-o", "ConnectTimeout=" + CONNECT_SECONDS, "--", node);
                    case CLUSH ->
                        List.of("-N", "-S", "--color=never", "-t", Integer.toString(CONNECT_SECONDS), "-w", node);
                    case SRUN -> List.of("--nodes=1", "--ntasks=1", "--nodelist=" + node);
                    case KUBECTL -> List.of("--stdin", node, "--");
                });
        words.addAll(sudo ? List.of("sudo", "-n", "sh", "-s") : List.of("sh", "-s"));
        return words;
    }

    /** What a line of an engine's complaints says of the node. */
    static Outcome judge(String complaint) {
        if (NO_CONNECTION.matcher(complaint).find()) {
            return Outcome.UNREACHABLE;
        }
        return NO_REPLY.matcher(complaint).find() ? Outcome.HUNG : Outcome.FAILED;
    }

    /** Its program, in the PATH of this environment and not in Java's own. */
    Path find(Map<String, String> environment) throws IOException {
        for (String folder : environment.getOrDefault("PATH", "").split(":", -1)) {
            Path program = Path.of(folder, Words.of(this));
            if (!folder.isEmpty() && Files.isRegularFile(program) && Files.isExecutable(program)) {
                return program;
            }
        }
        throw new IOException(Words.of(this) + " is not in PATH");
    }
}
