package org.railscope.internal.model.job;

import java.util.List;

/** Where py-spy found a process's main thread. The innermost frame is first. */
public record PythonStack(List<Frame> frames) implements JobFact {
    public record Frame(String function, String file, String line) {
        @Override
        public String toString() {
            return function + " (" + file + (line.isEmpty() ? "" : ":" + line) + ")";
        }
    }

    @Override
    public String key() {
        return frames.get(0).toString();
    }
}
