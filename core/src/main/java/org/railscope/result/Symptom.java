package org.railscope.result;

/**
 * A finding that follows from a cause.
 *
 * @param finding what was found
 * @param title the symptom's general name
 * @param explainedBy the id of its cause
 * @param step its place in the chain from that cause, from 1; siblings share a step
 */
public record Symptom(Finding finding, String title, String explainedBy, int step) {
    /** The symptom's id, such as {@code nccl.timeout}. */
    public String id() {
        return finding.id();
    }
}
