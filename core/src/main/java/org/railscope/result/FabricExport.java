package org.railscope.result;

import java.util.List;

/**
 * A fabric's cables, written for other programs.
 *
 * @param text the content of the file
 * @param partial whether a dump is cut off, so that cables may be left out
 */
public record FabricExport(String text, boolean partial, List<Unread> unread) {
    public FabricExport {
        unread = List.copyOf(unread);
    }

    /** What to write. */
    public enum Format {
        /** The list of cables that {@code fabric check --plan} reads. */
        CSV,
        /** Slurm's topology.conf. */
        SLURM,
        /** Graphviz. */
        DOT
    }
}
