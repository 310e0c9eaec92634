package org.railscope.internal.model.job;

/**
 * How far a rank got in a process group, by PyTorch's watchdog.
 *
 * @param group the group's name; before PyTorch 2.4, a number that several groups can share
 * @param description such as {@code default_pg}; empty when not printed
 * @param failed the sequence number of the work that failed; negative when the rank only answers another's alarm
 */
public record GroupProgress(String group, String description, int groupRank, long failed, long enqueued, long completed)
        implements JobFact {
    @Override
    public String key() {
        return group + "/" + groupRank + "/" + (failed < 0) + "/" + enqueued;
    }
}
