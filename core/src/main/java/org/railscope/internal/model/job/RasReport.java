package org.railscope.internal.model.job;

/**
 * One rank that NCCL's RAS singles out.
 *
 * @param communicator its hash; empty for a process that is listed on its own
 * @param rank within that communicator; {@link Printer#UNKNOWN} when not given
 * @param isWorld whether the communicator holds every GPU of the job, as far as the report tells
 * @param detail what it shows, in words
 */
public record RasReport(Kind kind, String communicator, int rank, boolean isWorld, String detail) implements JobFact {
    public enum Kind {
        DEAD,
        UNRESPONSIVE,
        BEHIND,
        AHEAD
    }

    @Override
    public String key() {
        return kind + communicator + "/" + rank + detail;
    }
}
